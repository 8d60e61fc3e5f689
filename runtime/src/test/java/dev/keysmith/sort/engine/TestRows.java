package dev.keysmith.sort.engine;

import dev.keysmith.format.Header;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Makes rows from payloads, and reads them back as text that sorts as the payloads do. */
final class TestRows {
  /** Payloads that each take another path through the sort and the merge. */
  enum Shape {
    RANDOM,
    FEW_DISTINCT,
    DIGITS,
    SHARED_PREFIX,
    ONLY_ZEROS,
    LONGER_THAN_THE_CODES;

    byte[] draw(Random random) {
      return switch (this) {
        case RANDOM -> withEnd(0, random.nextInt(20), 256, random);
        case FEW_DISTINCT -> withEnd(0, 2, 2, random);
        case DIGITS -> withEnd(3, 12, 10, random);
        case SHARED_PREFIX -> withEnd(random.nextInt(3) * 130, random.nextInt(4), 256, random);
        case ONLY_ZEROS -> new byte[random.nextInt(300)];
        case LONGER_THAN_THE_CODES -> withEnd(200_000, random.nextInt(3), 3, random);
      };
    }

    int rows() {
      return this == LONGER_THAN_THE_CODES ? 30 : 20_000;
    }

    private static byte[] withEnd(int shared, int drawn, int bound, Random random) {
      byte[] payload = new byte[shared + drawn];
      Arrays.fill(payload, (byte) 0xAB);
      for (int i = shared; i < payload.length; i++) {
        payload[i] = (byte) random.nextInt(bound);
      }
      return payload;
    }
  }

  private TestRows() {}

  static Row of(byte[] payload, byte[] value) {
    int payloadAt = Framing.MAX_SIZE + Header.LONG_SIZE;
    Row row = new Row();
    row.end = payloadAt + payload.length + value.length;
    row.bytes = new byte[row.end + Framing.SLACK];
    // Nothing may depend on the spare bytes.
    Arrays.fill(row.bytes, (byte) 0x77);
    System.arraycopy(payload, 0, row.bytes, payloadAt, payload.length);
    System.arraycopy(value, 0, row.bytes, payloadAt + payload.length, value.length);
    int keyAt = Header.writeBefore(row.bytes, payloadAt, Header.tag(0), false, payload.length, 0);
    int second = Framing.writeBefore(row.bytes, keyAt, value.length);
    row.start = Framing.writeBefore(row.bytes, second, payloadAt + payload.length - keyAt);
    return row;
  }

  static String text(byte[] payload, byte[] value) {
    return HexFormat.of().formatHex(payload) + " " + HexFormat.of().formatHex(value);
  }

  static String keyOf(String text) {
    return text.substring(0, text.indexOf(' '));
  }

  /** Merges one partition of the runs, and returns each row as {@link #text} does. */
  static List<String> merge(List<? extends Run> runs, int partition) throws IOException {
    List<String> texts = new ArrayList<>();
    try (Merge merge = Merge.open(KeyFormat.RECORD, runs, partition)) {
      for (Cursor row = merge.next(); row != null; row = merge.next()) {
        int payloadAt = row.keyAt + Header.size(row.bytes, row.keyAt);
        byte[] value = Arrays.copyOfRange(row.bytes, row.valueAt, row.end + row.rest);
        readRest(row, value);
        texts.add(text(Arrays.copyOfRange(row.bytes, payloadAt, row.valueAt), value));
      }
    }
    return texts;
  }

  private static void readRest(Cursor row, byte[] target) throws IOException {
    if (row.rest > 0) {
      row.readRest(target, target.length - row.rest, row.rest);
    }
  }

  /** A run that is read as a file is, in small blocks. */
  record Stored(List<byte[]> segments) implements Run {
    private static final int BLOCK_SIZE = 512;

    static Stored of(List<? extends Run> runs, int partitions) throws IOException {
      List<byte[]> segments = new ArrayList<>();
      for (int partition = 0; partition < partitions; partition++) {
        ByteArrayOutputStream segment = new ByteArrayOutputStream();
        try (Merge merge = Merge.open(KeyFormat.RECORD, runs, partition)) {
          for (Cursor row = merge.next(); row != null; row = merge.next()) {
            segment.write(row.bytes, row.start, row.end - row.start);
          }
        }
        segments.add(segment.toByteArray());
      }
      return new Stored(segments);
    }

    @Override
    public @Nullable Cursor open(int partition) {
      byte[] segment = segments.get(partition);
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(segment));
      Cursor.Source source =
          new Cursor.Source() {
            @Override
            public void read(byte[] target, int at, int length) throws IOException {
              in.readFully(target, at, length);
            }

            @Override
            public void finish() {}

            @Override
            public void close() {}
          };
      return segment.length == 0 ? null : new Cursor(source, segment.length, BLOCK_SIZE);
    }

    @Override
    public long size() {
      return segments.stream().mapToLong(segment -> segment.length).sum();
    }
  }
}
