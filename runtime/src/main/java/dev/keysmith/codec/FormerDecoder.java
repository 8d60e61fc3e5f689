package dev.keysmith.codec;

import static dev.keysmith.codec.Encoder.PAYLOAD_AT;

import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a record of a former layout, and tells whether it keeps its place among its like.
 *
 * <p>Putting the same bytes into all records at the same property cannot change their order. So
 * this predicts the converted body: the old one, with the default of each added property put in. A
 * constructor, adapter or computed key that gives anything else may have moved the record.
 *
 * <p>Where the layout can have a tail, two records may differ only there. Then a property that is
 * added last still sorts before that difference, so the whole payload must be as predicted.
 */
public abstract class FormerDecoder extends Decoder {
  private final @Nullable Configuration conf;
  private final Encoder predicted;
  private final int groupLength;
  private final int groupEnd;
  private final int payloadEnd;
  private final boolean mayHaveTail;

  /** False where the layout alone shows that the record may have moved. */
  private final boolean predicts;

  /** How far the old body has been copied to the prediction. */
  private int copied;

  private boolean groupChanged;

  /** Opens the record at {@code at}, and keeps its prediction in {@code scratch}. */
  protected FormerDecoder(
      byte[] bytes,
      int at,
      @Nullable Configuration conf,
      Encoder scratch,
      boolean mayHaveTail,
      boolean predicts) {
    super(open(bytes, at));
    this.conf = conf;
    predicted = scratch;
    predicted.begin(scratch.bytes);
    groupLength = Header.groupLength(bytes, at);
    groupEnd = position + groupLength;
    payloadEnd = position + Header.payloadLength(bytes, at);
    this.mayHaveTail = mayHaveTail;
    this.predicts = predicts;
    copied = position;
  }

  @Override
  public final @Nullable Configuration conf() {
    return conf;
  }

  /** Notes that the current layout has a value here which the record lacks. */
  public final void insert(Consumer<Encoder> value) {
    // Without tails, two records differ inside their old bodies, so later bytes cannot reorder
    // them.
    if (predicts && (position < end || mayHaveTail)) {
      replace(position, value);
    }
  }

  /** Moves on to {@code next}, and notes what the current layout has for the bytes passed. */
  final void replace(int next, Consumer<Encoder> value) {
    predicted.put(bytes, copied, position - copied);
    groupChanged |= position < groupEnd;
    int start = predicted.position;
    value.accept(predicted);
    if (mask != 0) {
      predicted.invertFrom(start);
    }
    position = next;
    copied = next;
  }

  /** Completes the prediction too, after which the old record may be overwritten. */
  @Override
  public final void finish() {
    super.finish();
    if (predicts) {
      predicted.put(bytes, copied, payloadEnd - copied);
    }
  }

  /** Whether the converted record at {@code at} has the old group, and the predicted bytes. */
  public final boolean predicted(byte[] converted, int at) {
    int length = predicted.position - PAYLOAD_AT;
    int payloadLength = Header.payloadLength(converted, at);
    int body = at + Header.size(converted, at);
    return predicts
        && !groupChanged
        && Header.groupLength(converted, at) == groupLength
        && (mayHaveTail ? payloadLength == length : payloadLength >= length)
        && Words.compare(predicted.bytes, PAYLOAD_AT, length, converted, body, length) == 0;
  }
}
