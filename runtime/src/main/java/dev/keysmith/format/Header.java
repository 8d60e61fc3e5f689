package dev.keysmith.format;

/**
 * The first bytes of a record: its tag (format version and layout fingerprint), whether it has a
 * tail, the length of its payload (body and tail) and of the part of the body that names its group.
 *
 * <p>Records of one layout sort as their payloads do, as unsigned bytes, and no payload is a prefix
 * of another unless the bodies are equal. The accessors check nothing: see {@link #check}.
 */
public final class Header {
  /** The size of the header before a payload of up to 254 bytes. */
  public static final int SHORT_SIZE = 5;

  /** The size of the header before a longer payload. */
  public static final int LONG_SIZE = 12;

  /** The longest payload: 512 MiB. */
  public static final int MAX_PAYLOAD = 512 << 20;

  /** In the header's first four bytes: the record has a tail. */
  private static final int TAIL_FLAG = 1 << 8;

  /** In place of a tag: {@link #areShortRecords} is true of no records. */
  public static final int NO_TAG = TAIL_FLAG;

  private static final int VERSION = 1;
  private static final int VERSION_SHIFT = 30;
  private static final int FINGERPRINT_SHIFT = 9;
  private static final int FINGERPRINT_BITS = 21;
  private static final int TAG_MASK = -1 << FINGERPRINT_SHIFT;
  private static final int LONG_FORM = 0xFF;

  private Header() {}

  /** The bits that the first four bytes of all records of a layout share. */
  public static int tag(int layoutHash) {
    return VERSION << VERSION_SHIFT
        | layoutHash >>> (Integer.SIZE - FINGERPRINT_BITS) << FINGERPRINT_SHIFT;
  }

  /** Writes a header so that it ends at {@code payloadAt}, and returns where it starts. */
  public static int writeBefore(
      byte[] bytes, int payloadAt, int tag, boolean tail, int payloadLength, int groupLength) {
    int first = tail ? tag | TAIL_FLAG : tag;
    if (payloadLength < LONG_FORM) {
      Words.putInt(bytes, payloadAt - SHORT_SIZE, first | payloadLength);
      bytes[payloadAt - 1] = (byte) groupLength;
      return payloadAt - SHORT_SIZE;
    }
    int at = payloadAt - LONG_SIZE;
    Words.putInt(bytes, at, first | LONG_FORM);
    Words.putInt(bytes, at + 4, payloadLength);
    Words.putInt(bytes, at + 8, groupLength);
    return at;
  }

  /** The tag of the header at {@code at}. */
  public static int tagAt(byte[] bytes, int at) {
    return Words.getInt(bytes, at) & TAG_MASK;
  }

  /** The size of the header at {@code at}; its first four bytes tell. */
  public static int size(byte[] bytes, int at) {
    return isShort(bytes, at) ? SHORT_SIZE : LONG_SIZE;
  }

  /** The length of the body and the tail together. */
  public static int payloadLength(byte[] bytes, int at) {
    return isShort(bytes, at) ? bytes[at + 3] & 0xFF : Words.getInt(bytes, at + 4);
  }

  /** How many of the payload's first bytes name the record's group. */
  public static int groupLength(byte[] bytes, int at) {
    return isShort(bytes, at) ? shortGroupLength(bytes, at) : Words.getInt(bytes, at + 8);
  }

  /** The {@link #groupLength} of a record that is known to have a short header. */
  public static int shortGroupLength(byte[] bytes, int at) {
    return bytes[at + 4] & 0xFF;
  }

  /** Whether two records of one layout are of one group. */
  public static boolean shareGroup(byte[] a, int aAt, byte[] b, int bAt) {
    int length = groupLength(a, aAt);
    return length == groupLength(b, bAt)
        && Words.compare(a, aAt + size(a, aAt), length, b, bAt + size(b, bAt), length) == 0;
  }

  /** Whether a tail follows the body. */
  public static boolean hasTail(byte[] bytes, int at) {
    return (Words.getInt(bytes, at) & TAIL_FLAG) != 0;
  }

  /**
   * Whether both ranges are records with this tag and a short header; the quick part of {@link
   * #check}.
   */
  public static boolean areShortRecords(
      byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength, int tag) {
    return ((aLength - SHORT_SIZE) | (bLength - SHORT_SIZE) | aLength | bLength) >>> Byte.SIZE == 0
        && (Words.getInt(a, aAt) & ~TAIL_FLAG) - aLength == tag - SHORT_SIZE
        && (Words.getInt(b, bAt) & ~TAIL_FLAG) - bLength == tag - SHORT_SIZE;
  }

  /**
   * The payload's length if the range starts with a whole record that has this tag and a sound
   * short header, or else -1.
   */
  public static int shortPayloadLength(byte[] bytes, int at, int length, int tag) {
    if (length < SHORT_SIZE) {
      return -1;
    }
    // Any other tag leaves bits above the lowest byte.
    int payload = (Words.getInt(bytes, at) & ~TAIL_FLAG) ^ tag;
    return payload < LONG_FORM
            && payload >= shortGroupLength(bytes, at)
            && payload <= length - SHORT_SIZE
        ? payload
        : -1;
  }

  /** Refuses a range that does not start with a whole record with this tag. */
  public static void check(byte[] bytes, int at, int length, int tag, Class<?> bean) {
    if (length < SHORT_SIZE) {
      throw BadRecord.truncated(bean);
    }
    checkTag(bytes, at, tag, bean);
    int size = size(bytes, at);
    if (length < size) {
      throw BadRecord.truncated(bean);
    }
    checkLengths(bytes, at, bean);
    if (length - size < payloadLength(bytes, at)) {
      throw BadRecord.truncated(bean);
    }
  }

  /** Refuses a header of another format version or layout, from its first four bytes. */
  public static void checkTag(byte[] bytes, int at, int tag, Class<?> bean) {
    int found = tagAt(bytes, at);
    if (found >>> VERSION_SHIFT != VERSION) {
      throw BadRecord.otherVersion(bean, found >>> VERSION_SHIFT, VERSION);
    }
    if (found != tag) {
      throw BadRecord.otherLayout(bean, fingerprint(found), fingerprint(tag));
    }
  }

  /** Refuses a whole header whose lengths no record has. */
  public static void checkLengths(byte[] bytes, int at, Class<?> bean) {
    int payloadLength = payloadLength(bytes, at);
    if (payloadLength < 0 || payloadLength > MAX_PAYLOAD) {
      throw BadRecord.tooLarge(bean, Integer.toUnsignedLong(payloadLength));
    }
    int groupLength = groupLength(bytes, at);
    if (groupLength < 0
        || groupLength > payloadLength
        || isShort(bytes, at) != (payloadLength < LONG_FORM)) {
      throw BadRecord.damaged("the lengths in the header of a " + bean.getName() + " disagree");
    }
  }

  private static boolean isShort(byte[] bytes, int at) {
    return bytes[at + 3] != (byte) LONG_FORM;
  }

  /** The part of a tag that messages show. */
  public static int fingerprint(int tag) {
    return tag >>> FINGERPRINT_SHIFT & ((1 << FINGERPRINT_BITS) - 1);
  }
}
