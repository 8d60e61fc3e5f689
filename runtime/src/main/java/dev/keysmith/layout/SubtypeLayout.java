package dev.keysmith.layout;

import dev.keysmith.codec.Choices;
import dev.keysmith.codec.Decoder;
import dev.keysmith.codec.Encoder;
import dev.keysmith.codec.Trait;
import java.util.ArrayList;
import java.util.List;

/**
 * The layout of an interface or abstract class: which of its listed subtypes a bean is, then that
 * subtype's own layout.
 *
 * @param <T> the interface or abstract class
 */
public final class SubtypeLayout<T> extends Layout<T> {
  private final List<Layout<? extends T>> subtypes;
  private final Choices choices;

  private SubtypeLayout(Class<T> type, int version, List<Layout<? extends T>> subtypes) {
    // The fingerprint names only the first subtype. That tells one hierarchy from another, and
    // stays
    // the same when a subtype is appended.
    super(
        type,
        "v" + version + " subtypes " + nameInPackage(subtypes.get(0).type),
        trait ->
            trait == Trait.CHOICE || subtypes.stream().anyMatch(subtype -> subtype.has(trait)));
    this.subtypes = subtypes;
    choices =
        new Choices(
            type,
            "subtype",
            3,
            subtypes.stream()
                .map(subtype -> nameInPackage(subtype.type) + ":" + subtype.description));
  }

  /** Takes the subtypes' layouts in the order in which they sort. */
  @SafeVarargs
  public static <T> Layout<T> of(Class<T> type, int version, Layout<? extends T>... subtypes) {
    List<Layout<? extends T>> listed = new ArrayList<>();
    for (Layout<? extends T> subtype : subtypes) {
      listed.add(subtype);
    }
    return new SubtypeLayout<>(type, version, listed);
  }

  /** Without the package, which moving or shading a class changes. */
  private static String nameInPackage(Class<?> type) {
    return type.getName().substring(type.getName().lastIndexOf('.') + 1);
  }

  private int positionOf(Object bean) {
    for (int i = 0; i < subtypes.size(); i++) {
      if (subtypes.get(i).accepts(bean)) {
        return i;
      }
    }
    return -1;
  }

  @Override
  boolean accepts(Object bean) {
    return positionOf(bean) >= 0;
  }

  @Override
  protected void writeBody(T bean, Encoder out) {
    int position = positionOf(bean);
    if (position < 0) {
      throw unknownSubclass(type, bean);
    }
    choices.write(position, out);
    writeAs(subtypes.get(position), bean, out);
  }

  private static <S> void writeAs(Layout<S> subtype, Object bean, Encoder out) {
    subtype.writeBody(subtype.type.cast(bean), out);
  }

  @Override
  protected T readBody(Decoder in) {
    return subtypes.get(choices.read(in)).readBody(in);
  }

  /** The choice and the subtype count as one property. */
  @Override
  int skipProperties(int count, byte[] bytes, int at, int end, int mask) {
    Layout<? extends T> subtype = subtypes.get(choices.positionAt(bytes, at, end, mask));
    return subtype.skipProperties(
        Property.ALL, bytes, choices.skip(bytes, at, end, mask), end, mask);
  }

  @Override
  protected void skipBody(Decoder in) {
    subtypes.get(choices.read(in)).skipBody(in);
  }

  @Override
  String printBody(Decoder in, boolean asColumns) {
    Layout<? extends T> subtype = subtypes.get(choices.read(in));
    String body = subtype.printBody(in, asColumns);
    return subtype instanceof BeanLayout
        ? subtype.type.getSimpleName() + (asColumns ? "\t" : "") + body
        : body;
  }
}
