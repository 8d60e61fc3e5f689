package dev.keysmith.tests.fuzz;

import static dev.keysmith.tests.definitions.Generated.compareRaw;

import dev.keysmith.io.BeanWritable;
import dev.keysmith.tests.definitions.Generated;
import dev.keysmith.tests.definitions.Reflection;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.io.WritableComparator;

/** Feeds any bytes to all that reads a generated class's records, and lets only refusals pass. */
final class Target {
  /** How far some bytes got. */
  enum Outcome {
    REFUSED_BY_READ_FIELDS,
    REFUSED_BY_GET,
    DECODED
  }

  private static final int TAG = 0xFFFF_FE00;
  private static final int HAS_TAIL = 0x100;
  private static final int LONG_HEADER = 0xFF;

  private final Generated generated;
  private final byte[] valid;
  private final List<String> getters;

  Target(Generated generated, byte[] validRecord) {
    this.generated = generated;
    this.valid = validRecord.clone();
    this.getters =
        Arrays.stream(generated.type().getDeclaredMethods())
            .map(Method::getName)
            .filter(name -> name.startsWith("get"))
            .sorted()
            .toList();
  }

  /** Puts a header that passes every check before a payload. */
  byte[] frame(byte[] payload, boolean hasTail, int groupLength) {
    int first = (ByteBuffer.wrap(valid).getInt() & TAG) | (hasTail ? HAS_TAIL : 0);
    int group = Math.min(groupLength, payload.length);
    ByteBuffer record = ByteBuffer.allocate(12 + payload.length);
    if (payload.length < LONG_HEADER) {
      record.putInt(first | payload.length).put((byte) group);
    } else {
      record.putInt(first | LONG_HEADER).putInt(payload.length).putInt(group);
    }
    return Arrays.copyOf(record.put(payload).array(), record.position());
  }

  static byte[] payloadOf(byte[] record) {
    return Arrays.copyOfRange(record, record[3] == (byte) LONG_HEADER ? 12 : 5, record.length);
  }

  static boolean hasTail(byte[] record) {
    return (ByteBuffer.wrap(record).getInt() & HAS_TAIL) != 0;
  }

  Outcome feed(byte[] record) {
    for (WritableComparator comparator : List.of(generated.sort(), generated.group())) {
      succeeds(() -> compareRaw(comparator, record, valid));
      succeeds(() -> compareRaw(comparator, valid, record));
      succeeds(() -> compareRaw(comparator, record, record));
    }
    BeanWritable<Object> key;
    try {
      key = generated.read(record);
    } catch (IOException e) {
      requireNoEndOfFile(e);
      return Outcome.REFUSED_BY_READ_FIELDS;
    }
    BeanWritable<Object> copy = key.copy();
    if (!key.equals(copy)) {
      throw new AssertionError("A record differs from its copy");
    }
    // The comparators refuse a key that its conversion has displaced.
    for (WritableComparator comparator : List.of(generated.sort(), generated.group())) {
      succeeds(() -> requireLevel(comparator.compare(key, copy)));
    }
    succeeds(key::hashCode);
    succeeds(key::toString);
    // The copy's array has no spare room, so a read past the record's end shows.
    getters.forEach(getter -> succeeds(() -> Reflection.call(copy, getter)));
    return succeeds(copy::get) ? Outcome.DECODED : Outcome.REFUSED_BY_GET;
  }

  private static int requireLevel(int comparison) {
    if (comparison != 0) {
      throw new AssertionError("A record sorts apart from its copy");
    }
    return comparison;
  }

  private static boolean succeeds(Supplier<?> call) {
    try {
      Object unused = call.get();
      return true;
    } catch (UncheckedIOException e) {
      requireNoEndOfFile(e.getCause());
      return false;
    }
  }

  private static void requireNoEndOfFile(IOException refusal) {
    if (refusal instanceof EOFException) {
      throw new AssertionError("MapFile would take this for the end of the file", refusal);
    }
  }
}
