package dev.keysmith.sort.aggregate;

import dev.keysmith.format.Words;
import dev.keysmith.sort.engine.Framing;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The memory of the groups that are being merged: one array that grows on demand and is given out
 * in pieces, and beside it the few numbers that outgrow a {@code long}. So its size is known, and
 * the garbage collector has next to no work.
 */
final class Arena {
  static final int UNLIMITED = Integer.MAX_VALUE - 2 * Framing.SLACK;

  private static final int FIRST_SIZE = 256;

  /** About what a {@code BigInteger} takes beyond its digits. */
  private static final int NUMBER_OVERHEAD = 64;

  /** Large numbers get one part in this many of the limit. */
  private static final int PARTS_FOR_NUMBERS = 8;

  byte[] bytes = new byte[FIRST_SIZE];

  private final int arrayLimit;
  private final int numberLimit;
  private final List<BigInteger> numbers = new ArrayList<>();
  private int used;
  private long numberBytes;

  /** The limit is for {@link #hasRoom}. Who does not ask can go beyond it. */
  Arena(int limit) {
    numberLimit = limit / PARTS_FOR_NUMBERS;
    arrayLimit = limit - numberLimit;
  }

  boolean hasRoom(long length) {
    return used + length + Framing.SLACK <= arrayLimit && numberBytes <= numberLimit;
  }

  /** Returns where this many zeros start. It may replace {@link #bytes}. */
  int allocate(int length) {
    int at = used;
    used = Math.addExact(at, length);
    if (used + Framing.SLACK > bytes.length) {
      int doubled = (int) Math.min(arrayLimit, 2L * bytes.length);
      bytes = Arrays.copyOf(bytes, Math.max(used + Framing.SLACK, doubled));
    }
    return at;
  }

  void clear() {
    Arrays.fill(bytes, 0, used, (byte) 0);
    used = 0;
    numbers.clear();
    numberBytes = 0;
  }

  int getInt(int at) {
    return Words.getInt(bytes, at);
  }

  void setInt(int at, int value) {
    Words.putInt(bytes, at, value);
  }

  long getLong(int at) {
    return Words.getLong(bytes, at);
  }

  void setLong(int at, long value) {
    Words.putLong(bytes, at, value);
  }

  /** The large number that the four bytes at {@code at} refer to: zero until one is set. */
  BigInteger getNumber(int at) {
    int reference = getInt(at);
    return reference == 0 ? BigInteger.ZERO : numbers.get(reference - 1);
  }

  void setNumber(int at, BigInteger number) {
    if (getInt(at) == 0) {
      if (number.signum() == 0) {
        return;
      }
      numbers.add(BigInteger.ZERO);
      setInt(at, numbers.size());
      numberBytes += NUMBER_OVERHEAD;
    }
    BigInteger former = numbers.set(getInt(at) - 1, number);
    numberBytes += number.bitLength() / Byte.SIZE - former.bitLength() / Byte.SIZE;
  }
}
