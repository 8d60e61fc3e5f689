package dev.keysmith.layout;

import dev.keysmith.format.BadRecord;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A former bean, and the {@code @Upgrade} method that takes it.
 *
 * @param <F> the former bean
 * @param <T> the bean that it becomes
 */
public final class Former<F, T> {
  final Layout<F> layout;
  private final String method;
  private final Function<F, @Nullable T> upgrade;

  private Former(String method, Layout<F> layout, Function<F, @Nullable T> upgrade) {
    this.method = method;
    this.layout = layout;
    this.upgrade = upgrade;
  }

  /** Takes the method's name for messages, as in {@code Item.from(ItemV1)}. */
  public static <F, T> Former<F, T> of(
      String method, Layout<F> layout, Function<F, @Nullable T> upgrade) {
    return new Former<>(method, layout, upgrade);
  }

  /** Reads the body of a former bean, and upgrades it. */
  T read(RevisionDecoder in) {
    in.upgraded = true;
    F old = layout.readBody(in);
    T bean;
    try {
      bean = upgrade.apply(old);
    } catch (RuntimeException e) {
      throw BadRecord.notConverted("@Upgrade " + method + " threw " + e, in.layoutName(), e);
    }
    if (bean == null) {
      throw BadRecord.notConverted("@Upgrade " + method + " returned null", in.layoutName(), null);
    }
    return bean;
  }
}
