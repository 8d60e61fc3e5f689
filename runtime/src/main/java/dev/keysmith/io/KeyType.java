package dev.keysmith.io;

import dev.keysmith.layout.Layout;
import org.apache.hadoop.util.ReflectionUtils;

/** What the job wiring and the sorter need to know of a generated class. Not for users. */
public final class KeyType {
  private final Class<?> keyClass;
  private final Layout<?> layout;

  private KeyType(Class<?> keyClass, Layout<?> layout) {
    this.keyClass = keyClass;
    this.layout = layout;
  }

  /**
   * Looks at a generated class.
   *
   * @throws IllegalArgumentException if it is not generated, or cannot be a key
   */
  public static KeyType of(Class<?> keyClass) {
    if (!BeanWritable.class.isAssignableFrom(keyClass)) {
      throw new IllegalArgumentException(
          keyClass.getName() + " was not generated from a @WritableBean.");
    }
    Layout<?> layout = ((BeanWritable<?>) ReflectionUtils.newInstance(keyClass, null)).layout();
    ShuffleGuard.requireKey(keyClass, layout);
    return new KeyType(keyClass, layout);
  }

  /** The array that holds a key's record: no copy, so good only until the key changes. */
  public static byte[] bytes(BeanWritable<?> key) {
    return key.recordBytes();
  }

  /** Where the record's header starts in {@link #bytes}. */
  public static int start(BeanWritable<?> key) {
    return key.recordStart();
  }

  /** Whether a job's two comparators are this key's generated ones, each in its own role. */
  public boolean isOrderedAsDeclared(Object sorting, Object grouping) {
    return sortComparator().isInstance(sorting) && groupComparator().isInstance(grouping);
  }

  /** How the key's bean is stored. */
  public Layout<?> layout() {
    return layout;
  }

  /** The key's {@code SortComparator}. */
  public Class<? extends RecordComparator.Sort> sortComparator() {
    return nested(RecordComparator.Sort.class);
  }

  /** The key's {@code GroupComparator}. */
  public Class<? extends RecordComparator.Group> groupComparator() {
    return nested(RecordComparator.Group.class);
  }

  private <C> Class<? extends C> nested(Class<C> base) {
    for (Class<?> nested : keyClass.getDeclaredClasses()) {
      if (base.isAssignableFrom(nested)) {
        return nested.asSubclass(base);
      }
    }
    throw new IllegalArgumentException(
        keyClass.getName()
            + " has lost its comparators. Keep its nested classes when you shrink the jar.");
  }
}
