package dev.keysmith.sort.engine;

import dev.keysmith.format.Words;

/**
 * Computes the offset-value codes by which runs are merged.
 *
 * <p>A key's code is taken against a key that is not greater. It holds the place of the first word
 * in which the two differ, counted so that a later place is smaller, and the key's own word there.
 * With words of one letter, and "cart" as the key that was last merged:
 *
 * <pre>
 *   key     first differs at   has there   code
 *   case    place 2            s           (-2, s)
 *   cave    place 2            v           (-2, v)
 *   cold    place 1            o           (-1, o)
 * </pre>
 *
 * <p>Among codes against one key, the smaller code belongs to the smaller key. So "case" wins by
 * comparing numbers alone, and the losers' codes hold against "case" too. Only equal codes need the
 * keys' bytes, and then only those after the word in the code.
 */
final class Codes {
  /** The code of a run that has ended: above every key's. */
  static final long END = Long.MAX_VALUE;

  /** From {@link #difference}: the keys are equal. */
  static final long SAME = Long.MIN_VALUE;

  /**
   * The bytes in a code's word, which is shorter than the eight that are read at a time. Six leave
   * 15 bits of a positive {@code long} for the place.
   */
  private static final int WORD = 6;

  private static final int WORD_BITS = WORD * Byte.SIZE;
  private static final int SPARE_BITS = Long.SIZE - WORD_BITS;

  /** The places that a code can tell apart: 192 KiB. Keys that share more have code 0. */
  private static final int MAX_WORDS = Short.MAX_VALUE - 1;

  private Codes() {}

  /** The words that two keys share if they have this same code against a third. */
  static int sharedWords(long code) {
    return MAX_WORDS - (int) (code >>> WORD_BITS) + 1;
  }

  /**
   * Compares two keys that share some words. Returns the code of b against a if a is the smaller,
   * the complement of the code of a against b if b is, and otherwise {@link #SAME}.
   */
  static long difference(
      byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength, int sharedWords) {
    int last = Math.min(Math.min(aLength, bLength), MAX_WORDS * WORD) - WORD;
    int words = sharedWords;
    // Not a counted loop: the compiler would prepare it for more turns than it usually takes.
    for (int i = words * WORD; i <= last; i = ++words * WORD) {
      long x = Words.getLong(a, aAt + i) >>> SPARE_BITS;
      long y = Words.getLong(b, bAt + i) >>> SPARE_BITS;
      if (x != y) {
        return code(words, x, y);
      }
    }
    return differenceAtEnd(a, aAt, aLength, b, bAt, bLength, words);
  }

  /** The same for two keys of exactly eight bytes, which are two words. */
  static long difference(long a, long b) {
    if (a >>> SPARE_BITS != b >>> SPARE_BITS) {
      return code(0, a >>> SPARE_BITS, b >>> SPARE_BITS);
    }
    return a == b ? SAME : code(1, a << WORD_BITS >>> SPARE_BITS, b << WORD_BITS >>> SPARE_BITS);
  }

  private static long differenceAtEnd(
      byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength, int sharedWords) {
    int longer = Math.max(aLength, bLength);
    int end = Math.min(longer, MAX_WORDS * WORD);
    int words = sharedWords;
    for (int i = words * WORD; i < end; i = ++words * WORD) {
      long x = Framing.word(a, aAt + i, aLength - i) >>> SPARE_BITS;
      long y = Framing.word(b, bAt + i, bLength - i) >>> SPARE_BITS;
      if (x != y) {
        return code(words, x, y);
      }
    }
    int order = end == longer ? aLength - bLength : Words.compare(a, aAt, aLength, b, bAt, bLength);
    return order == 0 ? SAME : order < 0 ? 0 : ~0;
  }

  /** The {@link #difference} of two keys whose first unequal words are x and y. */
  private static long code(int sharedWords, long x, long y) {
    long descends = (y - x) >> 63;
    long larger = y ^ ((x ^ y) & descends);
    return (((long) (MAX_WORDS - sharedWords) << WORD_BITS) | larger) ^ descends;
  }
}
