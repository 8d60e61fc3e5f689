package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import dev.keysmith.format.Words;
import java.io.UncheckedIOException;

/**
 * The bytes of one character. ASCII stands for itself. Any other UTF-16 unit is a lead byte for its
 * page (its high byte) and then its low byte, so that most scripts, Chinese among them, take two
 * bytes; rarer pages share a lead and spell out both bytes.
 */
final class CodeUnits {
  /** Ends a text, and sorts before every character. */
  static final int TERMINATOR = 0x02;

  /** Precedes a character below {@link #FIRST_PLAIN}. */
  static final int ESCAPE = 0x03;

  static final int FIRST_PLAIN = 0x04;
  static final int FIRST_LEAD = 0x80;

  /** Precedes a whole supplementary code point; only case-folded text has these. */
  static final int SUPPLEMENTARY = 0xFD;

  static final int MAX_BYTES_PER_UNIT = 3;

  /** With so few bytes left, making room for them all is quicker than finding the text's end. */
  private static final int SHORT_REST = 96;

  /** The first and last page of each run in which every page has a lead of its own. */
  private static final int[][] OWN_LEADS = {
    {0x00, 0x10}, {0x1E, 0x20}, {0x30, 0x30}, {0x4E, 0x9F}, {0xD8, 0xDF}, {0xFF, 0xFF}
  };

  private static final byte[] LEAD_OF_PAGE = new byte[256];
  private static final byte[] PAGE_OF_LEAD = new byte[256];

  /** The length of a character by its first byte; 0 where none starts so. */
  private static final byte[] LENGTHS = new byte[256];

  static {
    for (int plain = FIRST_PLAIN; plain < FIRST_LEAD; plain++) {
      LENGTHS[plain] = 1;
    }
    LENGTHS[ESCAPE] = 2;
    LENGTHS[SUPPLEMENTARY] = 4;
    int lead = FIRST_LEAD;
    int page = 0;
    for (int[] run : OWN_LEADS) {
      if (page < run[0]) {
        while (page < run[0]) {
          LEAD_OF_PAGE[page++] = (byte) lead;
        }
        LENGTHS[lead++] = 3;
      }
      for (; page <= run[1]; page++) {
        LEAD_OF_PAGE[page] = (byte) lead;
        PAGE_OF_LEAD[lead] = (byte) page;
        LENGTHS[lead++] = 2;
      }
    }
  }

  private CodeUnits() {}

  static boolean isPlain(int unit) {
    return unit >= FIRST_PLAIN && unit < FIRST_LEAD;
  }

  /** Writes a unit where there is room for it, and returns where it ends. */
  static int put(char unit, byte[] bytes, int start) {
    int at = start;
    if (unit >= FIRST_LEAD) {
      byte lead = LEAD_OF_PAGE[unit >>> 8];
      bytes[at++] = lead;
      if (LENGTHS[lead & 0xFF] == 3) {
        bytes[at++] = (byte) (unit >>> 8);
      }
    } else if (unit < FIRST_PLAIN) {
      bytes[at++] = ESCAPE;
    }
    bytes[at++] = (byte) unit;
    return at;
  }

  /** The text of a range that is all ASCII. */
  @SuppressWarnings("deprecation") // Right for ASCII, and faster than going through a Charset.
  static String ascii(byte[] bytes, int from, int to) {
    return new String(bytes, 0, from, to - from);
  }

  /** Reads a text and its terminator. */
  static String decode(Decoder in) {
    byte[] bytes = in.bytes;
    int mask = in.mask;
    int end = in.end;
    int at = in.position;
    // A unit takes at least one byte, so this is room enough.
    char[] units =
        new char[(end - at <= SHORT_REST ? end : findTerminator(bytes, at, end, mask)) - at];
    for (int count = 0; ; count++) {
      int unit = Decoder.byteAt(bytes, at++, end, mask);
      int length = LENGTHS[unit];
      if (length == 2) {
        unit = PAGE_OF_LEAD[unit] << 8 | Decoder.byteAt(bytes, at++, end, mask);
      } else if (length > 2) {
        unit = 0;
        for (int i = 1; i < length; i++) {
          unit = unit << 8 | Decoder.byteAt(bytes, at++, end, mask);
        }
        if (Character.isSupplementaryCodePoint(unit)) {
          units[count++] = Character.highSurrogate(unit);
          unit = Character.lowSurrogate(unit);
        }
      } else if (unit == TERMINATOR) {
        in.position = at;
        return new String(units, 0, count);
      } else if (length == 0) {
        throw noCharacter();
      }
      units[count] = (char) unit;
    }
  }

  private static UncheckedIOException noCharacter() {
    return BadRecord.damaged("a string holds a byte that starts no character");
  }

  /** Returns the position of the terminator of the text that goes on at {@code from}. */
  static int findTerminator(byte[] bytes, int from, int end, int mask) {
    for (int at = from; ; ) {
      int first = Decoder.byteAt(bytes, at, end, mask);
      if (first == TERMINATOR) {
        return at;
      }
      if (LENGTHS[first] == 0) {
        throw noCharacter();
      }
      at += LENGTHS[first];
    }
  }

  /** Skips plain ASCII, eight bytes at a time. It may go up to seven bytes past the end. */
  static int skipPlain(byte[] bytes, int from, int end, int mask) {
    int at = from;
    for (int last = Math.min(end - 1, bytes.length - Long.BYTES); at <= last; at += Long.BYTES) {
      long word = Words.getReversed(bytes, at) ^ (byte) mask;
      // Subtracting 4 sets the top bit of a lower byte. Its borrow disturbs only later bytes.
      long other = ((word - 0x0404040404040404L) | word) & 0x8080808080808080L;
      if (other != 0) {
        return at + (Long.numberOfTrailingZeros(other) >>> 3);
      }
    }
    while (at < end && isPlain((bytes[at] & 0xFF) ^ mask)) {
      at++;
    }
    return at;
  }
}
