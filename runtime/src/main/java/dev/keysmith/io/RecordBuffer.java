package dev.keysmith.io;

import com.esotericsoftware.kryo.DefaultSerializer;
import java.util.Arrays;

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

  private static final byte[] NO_BYTES = {};

  byte[] bytes = NO_BYTES;
  int start;
  int end = NOTHING;

  /** Takes a copy of another buffer's record, without its spare room. */
  void copyFrom(RecordBuffer other) {
    bytes = Arrays.copyOf(other.bytes, other.end);
    start = other.start;
    end = other.end;
  }
}
