package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** A position in the body of one record, and in its tail. It never reads past either. */
public class Decoder {
  final byte[] bytes;
  final int end;
  int position;

  /** 0, or {@link Marker#INVERTED} inside a descending value. */
  int mask;

  /** What the first string of this record may be, until that has been read. */
  @Nullable KnownString known;

  private final @Nullable Decoder tail;

  private Decoder(byte[] bytes, int position, int end, @Nullable Decoder tail) {
    this.bytes = bytes;
    this.position = position;
    this.end = end;
    this.tail = tail;
  }

  Decoder(Decoder opened) {
    this(opened.bytes, opened.position, opened.end, opened.tail);
  }

  /** Opens the record at {@code at}, whose header has been checked. */
  public static Decoder open(byte[] bytes, int at) {
    int start = at + Header.size(bytes, at);
    int end = start + Header.payloadLength(bytes, at);
    Decoder tail = Header.hasTail(bytes, at) ? openTail(bytes, start, end) : null;
    return new Decoder(bytes, start, tail == null ? end : tail.position, tail);
  }

  /** Opens a record whose {@code Configurable} Writables are to be given a configuration. */
  public static Decoder open(byte[] bytes, int at, @Nullable Configuration conf) {
    Decoder in = open(bytes, at);
    return conf == null ? in : new Configured(in, conf);
  }

  /** Offers a string that the record's first one may equal, which saves decoding that. */
  public void reuse(@Nullable KnownString known) {
    this.known = known;
  }

  /** A decoder at the same place, which moves independently of this one. */
  public Decoder copy() {
    Decoder copy = new Decoder(bytes, position, end, tail == null ? null : tail.copy());
    Configuration conf = conf();
    Decoder configured = conf == null ? copy : new Configured(copy, conf);
    configured.mask = mask;
    return configured;
  }

  /** A decoder at the same place, which reads these bytes as its tail. */
  Decoder withTail(byte[] tailBytes) {
    return new Decoder(bytes, position, end, new Decoder(tailBytes, 0, tailBytes.length, null));
  }

  /** Where the body ends in its array. */
  public int bodyEnd() {
    return end;
  }

  /** The configuration that the record was opened with. */
  public @Nullable Configuration conf() {
    return null;
  }

  private static Decoder openTail(byte[] bytes, int start, int end) {
    int tailEnd = end - 1;
    long length = bytes[tailEnd] & 0xFF;
    if (length == Encoder.LONG_TAIL) {
      tailEnd -= Integer.BYTES;
      length = Words.get(bytes, tailEnd, Integer.BYTES);
    }
    if (length > tailEnd - start) {
      throw BadRecord.damaged("its tail is longer than the record");
    }
    return new Decoder(bytes, tailEnd - (int) length, tailEnd, null);
  }

  /** The tail, or null where it was left out because all its bytes are zero. */
  @Nullable Decoder tail() {
    return tail;
  }

  /** Refuses a record with bytes that no property has used. */
  public void finish() {
    if (position != end || (tail != null && tail.position != tail.end)) {
      throw BadRecord.damaged("bytes are left after its last property");
    }
  }

  int peek() {
    return byteAt(bytes, position, end, mask);
  }

  int next() {
    int next = peek();
    position++;
    return next;
  }

  /** Reads an unsigned number of {@code width} bytes. */
  long next(int width) {
    int at = position;
    position = advance(at, width, end);
    return Words.get(bytes, at, width) ^ wideMask(mask, width);
  }

  /** Skips the next byte if it is this marker. */
  boolean take(int marker) {
    if (peek() != marker) {
      return false;
    }
    position++;
    return true;
  }

  void expect(int marker) {
    if (!take(marker)) {
      throw BadRecord.damaged("a value starts with a byte that its type does not have");
    }
  }

  static long wideMask(int mask, int width) {
    return (long) (byte) mask >>> (Long.SIZE - Byte.SIZE * width);
  }

  static int byteAt(byte[] bytes, int at, int end, int mask) {
    if (at >= end) {
      throw overrun();
    }
    return (bytes[at] & 0xFF) ^ mask;
  }

  static int advance(int at, long count, int end) {
    if (count > end - at) {
      throw overrun();
    }
    return at + (int) count;
  }

  private static UncheckedIOException overrun() {
    return BadRecord.damaged("a value runs past its end");
  }

  /** A class apart, so that the decoder which every {@code get} allocates stays small. */
  private static final class Configured extends Decoder {
    private final Configuration conf;

    Configured(Decoder in, Configuration conf) {
      super(in);
      this.conf = conf;
    }

    @Override
    public Configuration conf() {
      return conf;
    }
  }
}
