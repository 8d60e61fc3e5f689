package dev.keysmith.layout;

import dev.keysmith.codec.StoredValue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds out where a setter has put its value, where its signature does not tell. */
final class SetterResults<T> {
  private final BeanLayout<T> layout;
  private final Property[] properties;

  /** The setters that were seen to change a copy. A thread that misses an entry finds it again. */
  private final boolean[] copies;

  SetterResults(BeanLayout<T> layout, Property[] properties) {
    this.layout = layout;
    this.properties = properties;
    copies = new boolean[properties.length];
  }

  /**
   * Chooses between a bean and another one that its setter returned: a changed copy, or an undo.
   */
  T holder(T bean, T result, int index, @Nullable Object value) {
    if (copies[index]) {
      return result;
    }
    if (holds(bean, index, value)) {
      return bean;
    }
    if (holds(result, index, value) || normalizesIntoCopy(bean, index, value)) {
      copies[index] = true;
      return result;
    }
    return bean;
  }

  /** After a second call, an undo would agree with the bean, while a changed copy still differs. */
  private boolean normalizesIntoCopy(T bean, int index, @Nullable Object value) {
    T second = layout.callSetter(bean, index, value);
    return second != null && !holds(bean, index, layout.valueIn(second, index));
  }

  boolean holds(T bean, int index, @Nullable Object value) {
    try {
      Object held = layout.valueIn(bean, index);
      if (isPlain(value)) {
        return Objects.equals(held, value);
      }
      return isIdentical(held, value)
          || new StoredValue(properties[index].codec, held)
              .equals(new StoredValue(properties[index].codec, value));
    } catch (RuntimeException unset) {
      // A getter that makes a defensive copy throws while its field is still null.
      return false;
    }
  }

  /** Whether {@code equals} is exact for it, which spares the encoding. */
  private static boolean isPlain(@Nullable Object value) {
    return value == null
        || value instanceof String
        || value instanceof Integer
        || value instanceof Long
        || value instanceof Double
        || value instanceof Boolean;
  }

  @SuppressWarnings("ReferenceEquality") // Equal objects may still be stored differently.
  private static boolean isIdentical(@Nullable Object one, @Nullable Object other) {
    return one == other;
  }
}
