package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/**
 * The Writables in a bean's final fields, which are filled in place.
 *
 * @param <T> the bean
 */
public final class FinalWritables<T> {
  private final List<Function<T, @Nullable Writable>> fields = new ArrayList<>();
  private volatile boolean checked;

  /** Takes a function for each final field, which returns the Writable that a bean has there. */
  @SafeVarargs
  public FinalWritables(Function<T, @Nullable Writable>... fields) {
    for (Function<T, @Nullable Writable> field : fields) {
      this.fields.add(field);
    }
  }

  /**
   * Copies each state that was read into the Writable of the bean's field at the same index.
   *
   * @param constructor makes a second bean, once, to show that beans share no Writable
   */
  public void fill(T bean, Supplier<T> constructor, Decoder in, @Nullable Writable... states) {
    if (!checked) {
      requireOwnObjects(bean, constructor.get());
      checked = true;
    }
    for (int i = 0; i < states.length; i++) {
      Writable state = states[i];
      if (state == null) {
        throw BadRecord.damaged("a final field of " + bean.getClass().getName() + " is null");
      }
      Writable target = target(bean, fields.get(i));
      if (target instanceof Map) {
        // SortedMapWritable adds what it reads to whatever the constructor put there.
        ((Map<?, ?>) target).clear();
      }
      ForeignWritableCodec.readInto(target, ForeignWritableCodec.bytesOf(state), in.conf());
    }
  }

  /**
   * Refuses a Writable that two beans or fields share, as filling it would change them all, and a
   * getter that returns a copy, as filling that would change nothing.
   */
  private void requireOwnObjects(T bean, T twin) {
    Set<Writable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Function<T, @Nullable Writable> field : fields) {
      Writable target = target(bean, field);
      if (target != target(bean, field) || !seen.add(target) || !seen.add(target(twin, field))) {
        throw unfillable(bean);
      }
    }
  }

  private Writable target(T bean, Function<T, @Nullable Writable> field) {
    Writable target = field.apply(bean);
    if (target == null) {
      throw unfillable(bean);
    }
    return target;
  }

  private static IllegalStateException unfillable(Object bean) {
    return new IllegalStateException(
        "The final Writables of "
            + bean.getClass().getName()
            + " are filled in place. Its constructor must give each field a new object, and a getter must return that object, not a copy.");
  }
}
