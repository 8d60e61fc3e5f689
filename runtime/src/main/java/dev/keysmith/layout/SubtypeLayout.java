package dev.keysmith.layout;

import dev.keysmith.codec.Choices;
import dev.keysmith.codec.Decoder;
import dev.keysmith.codec.Encoder;
import dev.keysmith.codec.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * The layout of an interface or abstract class: which of its listed subtypes a bean is, then that
 * subtype's own layout.
 *
 * @param <T> the interface or abstract class
 */
public final class SubtypeLayout<T> extends Layout<T> {
  private final List<Layout<? extends T>> subtypes;
  private final Choices choices;
  private final SubtypeRevisions formerSubtypes;
  private final History history;

  private SubtypeLayout(
      Class<T> type, int version, List<Former<?, T>> formers, List<Layout<? extends T>> subtypes) {
    // The fingerprint names only the first subtype. That tells one hierarchy from another, and
    // stays the same when a subtype is appended.
    super(
        type,
        "v" + version + " subtypes " + nameInPackage(subtypes.get(0).type),
        trait ->
            trait == Trait.CHOICE
                || (trait == Trait.HISTORY && !formers.isEmpty())
                || subtypes.stream()
                    .anyMatch(
                        subtype ->
                            subtype.has(trait == Trait.FORMER_SUBTYPE ? Trait.HISTORY : trait)));
    this.subtypes = subtypes;
    choices =
        new Choices(
            type,
            "subtype",
            3,
            subtypes.stream().map(subtype -> choiceName(subtype, subtype.description)));
    formerSubtypes = new SubtypeRevisions(subtypes, choices);
    Map<Layout<?>, Step> steps =
        formers.isEmpty() ? Collections.emptyMap() : Collections.singletonMap(this, Step.CURRENT);
    Revision current = new Revision(hash, steps, /* keepsGroup= */ false);
    history = new History(this, Collections.singletonList(current), formers);
  }

  /** Takes the subtypes' layouts in the order in which they sort. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static <T> Layout<T> of(Class<T> type, int version, Layout<? extends T>... subtypes) {
    return of(type, version, Collections.emptyList(), subtypes);
  }

  /** The same for a type with {@code @Upgrade} methods. */
  @SafeVarargs
  public static <T> Layout<T> of(
      Class<T> type, int version, List<Former<?, T>> formers, Layout<? extends T>... subtypes) {
    List<Layout<? extends T>> listed = new ArrayList<>();
    for (Layout<? extends T> subtype : subtypes) {
      listed.add(subtype);
    }
    return new SubtypeLayout<>(type, version, formers, listed);
  }

  @Override
  History history() {
    return history;
  }

  /** The text that a subtype's check covers. */
  static String choiceName(Layout<?> subtype, String layoutName) {
    return nameInPackage(subtype.type) + ":" + layoutName;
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
    return in instanceof RevisionDecoder
        ? readStep((RevisionDecoder) in)
        : subtypes.get(choices.read(in)).readBody(in);
  }

  private T readStep(RevisionDecoder in) {
    Former<?, ?> former = in.stepOf(this).former;
    if (former != null) {
      return readFormer(former, in);
    }
    Revision stored = formerSubtypes.find(choices.peekId(in));
    Layout<? extends T> subtype =
        subtypes.get(stored == null ? choices.read(in) : choices.readFormer(in));
    return in.readSubtype(subtype, stored == null ? subtype.history().revisions.get(0) : stored);
  }

  /** The choice and the subtype count as one property. */
  @Override
  int skipProperties(int count, byte[] bytes, int at, int end, int mask) {
    if (!formerSubtypes.isEmpty()
        && formerSubtypes.find(choices.idAt(bytes, at, end, mask)) != null) {
      return FORMER;
    }
    Layout<? extends T> subtype = subtypes.get(choices.positionAt(bytes, at, end, mask));
    return subtype.skipProperties(
        Property.ALL, bytes, choices.skip(bytes, at, end, mask), end, mask);
  }

  @Override
  protected void skipBody(Decoder in) {
    subtypes.get(choices.read(in)).skipBody(in);
  }

  @Override
  protected String printColumns(Decoder in) {
    Layout<? extends T> subtype = subtypes.get(choices.read(in));
    String name = subtype instanceof BeanLayout ? subtype.type.getSimpleName() + "\t" : "";
    return name + subtype.printColumns(in);
  }

  @Override
  protected String printBody(Decoder in) {
    Layout<? extends T> subtype = subtypes.get(choices.read(in));
    String name = subtype instanceof BeanLayout ? subtype.type.getSimpleName() : "";
    return name + subtype.printBody(in);
  }
}
