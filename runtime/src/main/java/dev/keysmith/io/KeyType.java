package dev.keysmith.io;

import dev.keysmith.format.Version;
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
    Layout<?> layout = layoutOf(keyClass);
    if (!layout.canBeKey()) {
      throw new IllegalArgumentException(whyNoKey(keyClass, layout));
    }
    return new KeyType(keyClass, layout);
  }

  /**
   * Loads a generated class, key or value.
   *
   * @throws LinkageError if another version of Keysmith generated it
   */
  public static Layout<?> layoutOf(Class<?> generated) {
    try {
      Class.forName(generated.getName(), true, generated.getClassLoader());
    } catch (ClassNotFoundException
        | NoClassDefFoundError
        | IncompatibleClassChangeError
        | VerifyError e) {
      // An older class can miss a member of the runtime before it comes to its version check.
      throw new LinkageError(
          String.format(
              "%s does not fit keysmith-runtime %s (%s). If another version generated it, recompile the module that declares its bean with keysmith-processor %2$s.",
              generated.getName(), Version.CURRENT, e),
          e);
    }
    return ((BeanWritable<?>) ReflectionUtils.newInstance(generated, null)).layout();
  }

  static String whyNoKey(Class<?> keyClass, Layout<?> layout) {
    return String.format(
        "%s cannot be a key: it holds a Writable that has no order. Put @GroupBy on the properties of %s that make a group.",
        keyClass.getSimpleName(), layout.type().getSimpleName());
  }

  /** The array that holds a key's record: no copy, so good only until the key changes. */
  public static byte[] bytes(BeanWritable<?> key) {
    return key.recordBytes();
  }

  /** Where the record's header starts in {@link #bytes}. */
  public static int start(BeanWritable<?> key) {
    return key.recordStart();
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
