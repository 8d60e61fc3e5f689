package dev.keysmith.format;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteOrder;

/**
 * Reads, writes and compares byte arrays several bytes at a time, big-endian.
 *
 * <p>Java 9's {@code VarHandle} does each access in one instruction, but this library also runs on
 * Java 8. So it is reached through constant method handles, which the JIT compiler sees through.
 */
public final class Words {
  private static final MethodHandle GET_INT = access("get", int[].class, BIG_ENDIAN, "getInt");
  private static final MethodHandle GET_LONG = access("get", long[].class, BIG_ENDIAN, "getLong");
  private static final MethodHandle SET_INT = access("set", int[].class, BIG_ENDIAN, "setInt");
  private static final MethodHandle SET_LONG = access("set", long[].class, BIG_ENDIAN, "setLong");
  private static final MethodHandle GET_REVERSED =
      access("get", long[].class, LITTLE_ENDIAN, "getReversed");

  private Words() {}

  /** Reads four bytes. */
  public static int getInt(byte[] bytes, int at) {
    try {
      return (int) GET_INT.invokeExact(bytes, at);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Reads eight bytes. */
  public static long getLong(byte[] bytes, int at) {
    try {
      return (long) GET_LONG.invokeExact(bytes, at);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Reads eight bytes with the first as the lowest, which is most processors' own order. */
  public static long getReversed(byte[] bytes, int at) {
    try {
      return (long) GET_REVERSED.invokeExact(bytes, at);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Writes four bytes. */
  public static void putInt(byte[] bytes, int at, int value) {
    try {
      SET_INT.invokeExact(bytes, at, value);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Writes eight bytes. */
  public static void putLong(byte[] bytes, int at, long value) {
    try {
      SET_LONG.invokeExact(bytes, at, value);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Reads an unsigned number of up to eight bytes. */
  public static long get(byte[] bytes, int at, int width) {
    if (width == Long.BYTES) {
      return getLong(bytes, at);
    }
    if (width == Integer.BYTES) {
      return Integer.toUnsignedLong(getInt(bytes, at));
    }
    long value = 0;
    for (int i = 0; i < width; i++) {
      value = value << 8 | (bytes[at + i] & 0xFF);
    }
    return value;
  }

  /** Compares two ranges as unsigned bytes; a prefix comes first. */
  public static int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
    int last = Math.min(aLength, bLength) - Long.BYTES;
    if (last < 0) {
      long difference = shortWord(a, aAt, last + Long.BYTES) - shortWord(b, bAt, last + Long.BYTES);
      // The lengths count only where the bytes are equal. This needs no branch to mispredict.
      return Long.signum(2 * difference + Integer.signum(aLength - bLength));
    }
    long x = getReversed(a, aAt);
    long y = getReversed(b, bAt);
    if (x != y) {
      return compareReversed(x, y);
    }
    for (int i = Long.BYTES; i < last; i += Long.BYTES) {
      x = getReversed(a, aAt + i);
      y = getReversed(b, bAt + i);
      if (x != y) {
        return compareReversed(x, y);
      }
    }
    // The last word overlaps the one before it, so no bytes are left over.
    x = getReversed(a, aAt + last);
    y = getReversed(b, bAt + last);
    return x == y ? aLength - bLength : compareReversed(x, y);
  }

  /** Compares the first one to eight bytes of two ranges that have at least eight. */
  public static int compareInWord(byte[] a, int aAt, byte[] b, int bAt, int length) {
    int unused = Long.SIZE - Byte.SIZE * length;
    return compareReversed(getReversed(a, aAt) << unused, getReversed(b, bAt) << unused);
  }

  /** Compares two words from {@link #getReversed} by their first differing byte, if any. */
  private static int compareReversed(long x, long y) {
    int shift = Long.numberOfTrailingZeros(x ^ y) & -Byte.SIZE;
    return (int) (x >>> shift & 0xFF) - (int) (y >>> shift & 0xFF);
  }

  /** Reads an unsigned number of fewer than eight bytes, in one access where the array allows. */
  private static long shortWord(byte[] bytes, int at, int length) {
    return at < bytes.length - 7
        ? getLong(bytes, at) >>> 1 >>> (Long.SIZE - 1 - Byte.SIZE * length)
        : get(bytes, at, length);
  }

  private static RuntimeException unchecked(Throwable e) {
    if (e instanceof Error) {
      throw (Error) e;
    }
    return (RuntimeException) e;
  }

  private static MethodHandle access(String mode, Class<?> view, ByteOrder order, String onJava8) {
    Class<?> word = view.getComponentType();
    MethodType getter = MethodType.methodType(word, byte[].class, int.class);
    MethodType type =
        mode.equals("get")
            ? getter
            : getter.changeReturnType(void.class).appendParameterTypes(word);
    try {
      try {
        Class<?> modes = Class.forName("java.lang.invoke.VarHandle$AccessMode");
        Object handle =
            MethodHandles.class
                .getMethod("byteArrayViewVarHandle", Class.class, ByteOrder.class)
                .invoke(null, view, order);
        return (MethodHandle)
            Class.forName("java.lang.invoke.VarHandle")
                .getMethod("toMethodHandle", modes)
                .invoke(
                    handle,
                    modes.getMethod("valueFromMethodName", String.class).invoke(null, mode));
      } catch (ClassNotFoundException java8) {
        return MethodHandles.lookup().findStatic(Java8.class, onJava8, type);
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("No access to byte arrays by word", e);
    }
  }

  /** The same accesses where there is no {@code VarHandle}. */
  static final class Java8 {
    private Java8() {}

    static int getInt(byte[] bytes, int at) {
      return bytes[at] << 24
          | (bytes[at + 1] & 0xFF) << 16
          | (bytes[at + 2] & 0xFF) << 8
          | (bytes[at + 3] & 0xFF);
    }

    static long getLong(byte[] bytes, int at) {
      return (long) getInt(bytes, at) << 32 | Integer.toUnsignedLong(getInt(bytes, at + 4));
    }

    static long getReversed(byte[] bytes, int at) {
      return Long.reverseBytes(getLong(bytes, at));
    }

    static void setInt(byte[] bytes, int at, int value) {
      bytes[at] = (byte) (value >>> 24);
      bytes[at + 1] = (byte) (value >>> 16);
      bytes[at + 2] = (byte) (value >>> 8);
      bytes[at + 3] = (byte) value;
    }

    static void setLong(byte[] bytes, int at, long value) {
      setInt(bytes, at, (int) (value >>> 32));
      setInt(bytes, at + 4, (int) value);
    }
  }
}
