package dev.keysmith.testing;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * For an old key that was annotated in place: holds each field as {@code get} gives it against the
 * same field as the old {@code readFields} left it, since a reducer may read any of them.
 */
final class FieldCheck {
  private final JobSettings oldJob;

  /** The first difference in each field, by its name. */
  private final Map<String, String> faults = new LinkedHashMap<>();

  FieldCheck(JobSettings oldJob) {
    this.oldJob = oldJob;
  }

  void add(SampleRow row, Object fromGet) {
    Object read = oldJob.readKey(row.inOldJob);
    Object readAgain = oldJob.readKey(row.inOldJob);
    for (Class<?> type = read.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (isCompared(field)) {
          compare(
              row, field, valueOf(field, read), valueOf(field, readAgain), valueOf(field, fromGet));
        }
      }
    }
  }

  void requireSameValues(Set<String> ignored) {
    faults.forEach(
        (field, fault) -> {
          if (!ignored.contains(field)) {
            throw new AssertionError(fault);
          }
        });
  }

  /** Hadoop itself gives a key its configuration. */
  private static boolean isCompared(Field field) {
    return !Modifier.isStatic(field.getModifiers())
        && !field.isSynthetic()
        && !Configuration.class.isAssignableFrom(field.getType());
  }

  private void compare(
      SampleRow row,
      Field field,
      @Nullable Object read,
      @Nullable Object readAgain,
      @Nullable Object fromGet) {
    Object expected = comparable(read);
    boolean differs =
        Objects.deepEquals(expected, comparable(readAgain))
            ? !Objects.deepEquals(expected, comparable(fromGet))
            // Two reads differ, so the value has no equals, and only its absence can be told.
            : fromGet == null;
    if (differs) {
      faults.putIfAbsent(field.getName(), describe(row, field, read, fromGet));
    }
  }

  /** A {@code StringBuilder} has no {@code equals}, but its text does. */
  private static @Nullable Object comparable(@Nullable Object value) {
    return value instanceof CharSequence ? value.toString() : value;
  }

  private static String describe(
      SampleRow row, Field field, @Nullable Object read, @Nullable Object fromGet) {
    return String.format(
        "The reducer would see another key. Its field %s is %s after the old readFields, but %s from get(). %s If nothing reads the field after the shuffle, call ignoreField(\"%1$s\").\n  %s",
        field.getName(),
        textOf(read),
        textOf(fromGet),
        Modifier.isTransient(field.getModifiers())
            ? "Remove transient, and have the mapper set the field as readFields would."
            : "Have the mapper set the field as readFields would.",
        row);
  }

  private static String textOf(@Nullable Object value) {
    String inBrackets = Arrays.deepToString(new @Nullable Object[] {value});
    return inBrackets.substring(1, inBrackets.length() - 1);
  }

  private static @Nullable Object valueOf(Field field, Object key) {
    try {
      field.setAccessible(true);
      return field.get(key);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("Cannot read " + field, e);
    }
  }
}
