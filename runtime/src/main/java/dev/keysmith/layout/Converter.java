package dev.keysmith.layout;

import dev.keysmith.codec.Encoder;
import dev.keysmith.format.BadRecord;
import dev.keysmith.format.Header;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Turns records of a bean's former layouts into current ones. It goes through the bean, so that the
 * result is what {@code set} would make of it. One thread may use it for one record after another.
 *
 * @param <T> the bean
 */
public final class Converter<T> {
  private final Layout<T> layout;
  private final Encoder scratch = new Encoder();
  private final AtomicReference<@Nullable T> unusedBean = new AtomicReference<>();
  private boolean displaced;

  /** Takes the current layout. */
  public Converter(Layout<T> layout) {
    this.layout = layout;
  }

  /**
   * Converts a record that {@link Layout#isFormer}, in place if it fits, and returns where the
   * result starts in {@link Encoder#bytes}.
   */
  public int convert(byte[] bytes, int at, @Nullable Configuration conf, Encoder out) {
    Revision revision = Objects.requireNonNull(layout.history().find(Header.tagAt(bytes, at)));
    RevisionDecoder in = new RevisionDecoder(layout, bytes, at, conf, scratch, revision);
    try {
      T bean = layout.readBody(in);
      in.finish();
      int start = layout.encodeRecord(bean, bytes, out);
      displaced = !in.keptPlace(out.bytes(), start);
      // An @Upgrade may give a shared bean, or one with more in it than the record holds.
      unusedBean.lazySet(in.upgraded ? null : bean);
      return start;
    } catch (UncheckedIOException refusal) {
      throw refusal;
    } catch (RuntimeException e) {
      throw BadRecord.notConverted(
          layout.type.getSimpleName()
              + " cannot be built and stored ("
              + e
              + "). Its constructor, setters and computed keys must accept null or zero for what @Since marks. They failed",
          in.layoutName(),
          e);
    }
  }

  /**
   * Gives, at most once, the bean that was decoded for the last record, which saves decoding it
   * again.
   */
  public @Nullable T takeBean() {
    return unusedBean.getAndSet(null);
  }

  /** Whether the last record may sort or hash otherwise than when it was written. */
  public boolean displaced() {
    return displaced;
  }
}
