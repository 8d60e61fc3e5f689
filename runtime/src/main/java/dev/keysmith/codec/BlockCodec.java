package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;

/**
 * A run of arbitrary bytes, in blocks. Each block is padded with zeros and followed by a byte that
 * says how much of it is used, or that more follow; so a prefix sorts first and nothing is escaped.
 * Blocks grow with the run, which keeps both padding and markers small.
 */
abstract class BlockCodec<T> extends NullableCodec<T> {
  private static final int MORE = 0xFF;
  private static final int LARGEST_BLOCK = 248;

  BlockCodec(String description) {
    super(description);
  }

  /** The length of a value in bytes. */
  abstract long length(T value);

  /** Makes a value of this many bytes, to be filled. */
  abstract T allocate(int length);

  /** Copies {@code count} of the value's bytes, from its byte {@code from} on, to the array. */
  abstract void store(T value, int from, int count, byte[] bytes, int at);

  /** The reverse of {@link #store}. */
  abstract void load(T value, int from, int count, byte[] bytes, int at, int mask);

  /** Always a multiple of eight, so that no element lies across two blocks. */
  private static int blockSize(int done) {
    return Math.max(8, Math.min(LARGEST_BLOCK, done >>> 7 << 3));
  }

  @Override
  final void writeValue(T value, Encoder out) {
    long length = length(value);
    // With the markers of full blocks, so that a large value needs one array and no copy.
    out.reserve(length + length / LARGEST_BLOCK);
    out.put(length == 0 ? Marker.PRESENT : Marker.NOT_EMPTY);
    for (int done = 0; done < length; ) {
      int size = blockSize(done);
      int used = (int) Math.min(size, length - done);
      byte[] bytes = out.reserve(size + Long.BYTES);
      int at = out.position;
      store(value, done, used, bytes, at);
      for (int i = used; i < size; i++) {
        bytes[at + i] = 0;
      }
      done += used;
      bytes[at + size] = (byte) (done < length ? MORE : used);
      out.position = at + size + 1;
    }
  }

  @Override
  final T readValue(Decoder in) {
    long extent = measure(in.bytes, in.position, in.end, in.mask);
    int length = (int) (extent >>> 32);
    T value = allocate(length);
    for (int done = 0, at = in.position + 1; done < length; ) {
      int size = blockSize(done);
      load(value, done, Math.min(size, length - done), in.bytes, at, in.mask);
      done += size;
      at += size + 1;
    }
    in.position = (int) extent;
    return value;
  }

  @Override
  final int skipValue(byte[] bytes, int at, int end, int mask) {
    return (int) measure(bytes, at, end, mask);
  }

  /** Returns the value's length in the high half, and where its blocks end in the low half. */
  private static long measure(byte[] bytes, int start, int end, int mask) {
    int first = Decoder.byteAt(bytes, start, end, mask);
    if (first == Marker.PRESENT) {
      return start + 1L;
    }
    for (int done = 0, at = start + 1; ; ) {
      int size = blockSize(done);
      int used = Decoder.byteAt(bytes, at + size, end, mask);
      at += size + 1;
      if (used != MORE) {
        if (first != Marker.NOT_EMPTY || used == 0 || used > size) {
          throw BadRecord.damaged("an array has a wrong marker");
        }
        return (long) (done + used) << 32 | at;
      }
      done += size;
    }
  }
}
