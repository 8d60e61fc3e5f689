package dev.keysmith.tests.definitions;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;

/** Reflection without checked exceptions or access checks. */
public final class Reflection {
  private interface Call<T> {
    T run() throws ReflectiveOperationException;
  }

  private Reflection() {}

  public static Class<?> load(ClassLoader loader, String name) {
    return unchecked(() -> Class.forName(name, true, loader));
  }

  /**
   * Calls a Java record's canonical constructor, or else the one that takes this many arguments.
   */
  public static Object construct(Class<?> type, Object... arguments) {
    Constructor<?> constructor =
        Arrays.stream(type.getDeclaredConstructors())
            .filter(candidate -> candidate.getParameterCount() == arguments.length)
            .filter(
                candidate ->
                    !type.isRecord()
                        || Arrays.equals(
                            candidate.getParameterTypes(),
                            Arrays.stream(type.getRecordComponents())
                                .map(RecordComponent::getType)
                                .toArray()))
            .findFirst()
            .orElseThrow();
    return unchecked(() -> open(constructor).newInstance(arguments));
  }

  /** Calls a method without parameters that the target's own class declares. */
  public static Object call(Object target, String method) {
    return unchecked(() -> open(target.getClass().getDeclaredMethod(method)).invoke(target));
  }

  static Object get(Object target, String field) {
    return unchecked(() -> field(target.getClass(), field).get(target));
  }

  static void set(Object target, String field, Object value) {
    try {
      field(target.getClass(), field).set(target, value);
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.toString(), e);
    }
  }

  private static Field field(Class<?> type, String name) {
    for (Field field : type.getDeclaredFields()) {
      if (field.getName().equals(name)) {
        return open(field);
      }
    }
    return field(type.getSuperclass(), name);
  }

  private static <M extends AccessibleObject> M open(M member) {
    member.setAccessible(true);
    return member;
  }

  private static <T> T unchecked(Call<T> call) {
    try {
      return call.run();
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof RuntimeException thrown) {
        throw thrown;
      }
      throw new LinkageError(e.toString(), e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.toString(), e);
    }
  }
}
