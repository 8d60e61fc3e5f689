package dev.keysmith.io;

import static dev.keysmith.codec.Encoder.PAYLOAD_AT;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.keysmith.format.Header;

/**
 * Sends a Writable's record through Kryo: its length, then its bytes. Only Kryo loads this class,
 * and users need not name it.
 */
public final class KryoRecordSerializer extends Serializer<RecordBuffer> {
  /** Called by Kryo. */
  public KryoRecordSerializer() {}

  @Override
  public void write(Kryo kryo, Output out, RecordBuffer record) {
    if (record.end == RecordBuffer.PROBE) {
      throw RecordBuffer.probeMisused("Writable");
    }
    int end = record.end == RecordBuffer.UNCHECKED ? record.bytes.length : record.end;
    int length = end == RecordBuffer.NOTHING ? 0 : end - record.start;
    out.writeInt(length, /* optimizePositive= */ true);
    if (length > 0) {
      out.writeBytes(record.bytes, record.start, length);
    }
  }

  @Override
  public RecordBuffer read(Kryo kryo, Input in, Class<RecordBuffer> type) {
    RecordBuffer record = new RecordBuffer();
    int length = in.readInt(/* optimizePositive= */ true);
    if (length > 0) {
      byte[] first = in.readBytes(Header.SHORT_SIZE);
      record.start = PAYLOAD_AT - Header.size(first, 0);
      record.end = RecordBuffer.UNCHECKED;
      record.bytes = new byte[record.start + length];
      System.arraycopy(first, 0, record.bytes, record.start, first.length);
      in.readBytes(record.bytes, record.start + first.length, length - first.length);
    }
    return record;
  }

  @Override
  public RecordBuffer copy(Kryo kryo, RecordBuffer original) {
    RecordBuffer copy = new RecordBuffer();
    copy.copyFrom(original);
    return copy;
  }
}
