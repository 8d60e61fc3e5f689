package dev.keysmith.io;

import static dev.keysmith.codec.Encoder.PAYLOAD_AT;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.keysmith.codec.Encoder;
import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import dev.keysmith.layout.Layout;
import java.io.DataInput;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.DataInputBuffer;

/**
 * The array that a {@link BeanWritable} reuses, and where its record lies in it.
 *
 * <p>Kryo copies an object field by field, and would send the whole array with what earlier rows
 * left in it. Only an annotation on a field's own class changes that with nothing registered, which
 * is why this is a class. The JVM ignores the annotation where there is no Kryo.
 */
@DefaultSerializer(KryoRecordSerializer.class)
final class RecordBuffer {
  /** As {@link #end}: there is no record. */
  static final int NOTHING = 0;

  /** As {@link #end}: the record is a probe, whose payload is a group's bytes alone. */
  static final int PROBE = -1;

  /** As {@link #end}: Kryo has filled the array with a record, which may be of any layout. */
  static final int UNCHECKED = -2;

  private static final byte[] NO_BYTES = {};
  private static final int SHORT_START = PAYLOAD_AT - Header.SHORT_SIZE;
  private static final int FIRST_READ = 4096;

  /** How many of the previous group's first bytes are kept. */
  private static final int KEPT = 2 * Long.BYTES;

  private static final int NO_GROUP = -1;

  byte[] bytes = NO_BYTES;
  int start;

  /** Positive for a record of the current layout, so that one test guards each hot path. */
  int end = NOTHING;

  /**
   * The tag of the last record read. Loading it from the array just after the record was copied
   * there would stall for some 4 ns.
   */
  int tagRead;

  // The group of the record that the last read replaced. Few callers ask about it, so a read only
  // keeps its first two words, which is quicker than comparing them.
  private int previousGroupLength = NO_GROUP;
  private long previousFirstWord;
  private long previousSecondWord;

  static IllegalStateException probeMisused(String writable) {
    return new IllegalStateException(
        "This "
            + writable
            + " came from startOfGroup, so it holds no bean and cannot be read or written. Compare or hash it, or pass it to MapFile.Reader.getClosest.");
  }

  /** Takes a copy of another buffer's record, without its spare room. */
  void copyFrom(RecordBuffer other) {
    bytes = Arrays.copyOf(other.bytes, other.end > NOTHING ? other.end : other.bytes.length);
    start = other.start;
    end = other.end;
  }

  /** Takes the record that an encoder has just finished. */
  void take(Encoder encoder, int start) {
    // Storing a reference costs the garbage collector more than comparing it.
    if (bytes != encoder.bytes()) {
      bytes = encoder.bytes();
    }
    this.start = start;
    end = encoder.end();
  }

  /**
   * Reads a record of any layout that the bean knows, and returns where it ends. This holds nothing
   * until the caller has accepted the record.
   */
  int read(DataInput in, Layout<?> layout) throws IOException {
    int heldGroup = end > NOTHING ? Header.groupLength(bytes, start) : NO_GROUP;
    end = NOTHING;
    return in.getClass() == DataInputBuffer.class
        ? readInPlace((DataInputBuffer) in, layout, heldGroup)
        : readPayload(in, readHeader(in, layout));
  }

  /**
   * Reads the header in place and copies the record in one call, because the shuffle's streams take
   * a lock for each.
   */
  private int readInPlace(DataInputBuffer in, Layout<?> layout, int heldGroup) throws IOException {
    byte[] source = in.getData();
    int at = in.getPosition();
    int available = in.getLength() - at;
    int header = Header.SHORT_SIZE;
    int payloadLength = Header.shortPayloadLength(source, at, available, layout.tag());
    if (payloadLength < 0) {
      layout.checkHeader(source, at, available);
      header = Header.size(source, at);
      payloadLength = Header.payloadLength(source, at);
    }
    tagRead = Header.tagAt(source, at);
    keepGroup(heldGroup, source, at, header);
    start = PAYLOAD_AT - header;
    int payloadEnd = PAYLOAD_AT + payloadLength;
    if (bytes.length < payloadEnd) {
      bytes = new byte[Encoder.withRoomToSpare(payloadEnd + KEPT)];
    }
    in.readFully(bytes, start, header + payloadLength);
    return payloadEnd;
  }

  private void keepGroup(int length, byte[] next, int at, int header) {
    if (bytes.length < PAYLOAD_AT + KEPT) {
      bytes = Arrays.copyOf(bytes, PAYLOAD_AT + KEPT);
    }
    previousFirstWord = Words.getLong(bytes, PAYLOAD_AT);
    previousSecondWord = Words.getLong(bytes, PAYLOAD_AT + Long.BYTES);
    int rest = length - KEPT;
    boolean restDiffers =
        rest > 0
            && (Header.groupLength(next, at) != length
                || Words.compare(next, at + header + KEPT, rest, bytes, PAYLOAD_AT + KEPT, rest)
                    != 0);
    previousGroupLength = restDiffers ? NO_GROUP : length;
  }

  /** Whether the last record from a buffer, as in a reducer, has the group of the one before it. */
  boolean continuesGroup() {
    if (end <= NOTHING || Header.groupLength(bytes, start) != previousGroupLength) {
      return false;
    }
    int inFirst = Math.min(previousGroupLength, Long.BYTES);
    int inSecond = Math.min(previousGroupLength, KEPT) - inFirst;
    return startAlike(previousFirstWord, Words.getLong(bytes, PAYLOAD_AT), inFirst)
        && startAlike(previousSecondWord, Words.getLong(bytes, PAYLOAD_AT + Long.BYTES), inSecond);
  }

  private static boolean startAlike(long one, long other, int byteCount) {
    return Long.numberOfLeadingZeros(one ^ other) >= byteCount * Byte.SIZE;
  }

  /** Reads and checks the header, and returns where the payload will end. */
  private int readHeader(DataInput in, Layout<?> layout) throws IOException {
    if (bytes.length < PAYLOAD_AT) {
      bytes = new byte[4 * PAYLOAD_AT];
    }
    start = SHORT_START;
    in.readFully(bytes, start, Header.SHORT_SIZE);
    tagRead = layout.requireKnownTag(bytes, start);
    if (Header.size(bytes, start) == Header.LONG_SIZE) {
      start = PAYLOAD_AT - Header.LONG_SIZE;
      System.arraycopy(bytes, SHORT_START, bytes, start, Header.SHORT_SIZE);
      in.readFully(bytes, start + Header.SHORT_SIZE, Header.LONG_SIZE - Header.SHORT_SIZE);
    }
    Header.checkLengths(bytes, start, layout.type());
    return PAYLOAD_AT + Header.payloadLength(bytes, start);
  }

  /** Grows the array only as bytes arrive, so that a damaged length cannot exhaust the heap. */
  private int readPayload(DataInput in, int payloadEnd) throws IOException {
    for (int filled = PAYLOAD_AT; filled < payloadEnd; ) {
      if (filled == bytes.length) {
        bytes =
            Arrays.copyOf(
                bytes,
                Math.min(Encoder.withRoomToSpare(payloadEnd), Math.max(2 * filled, FIRST_READ)));
      }
      int count = Math.min(payloadEnd, bytes.length) - filled;
      in.readFully(bytes, filled, count);
      filled += count;
    }
    return payloadEnd;
  }
}
