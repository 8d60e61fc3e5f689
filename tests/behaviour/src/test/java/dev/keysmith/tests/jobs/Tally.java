package dev.keysmith.tests.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Writable;

/**
 * A value with a row and a count, written in one of several awkward but legal ways. If anything but
 * Hadoop's one write and one read has happened to it, its row says so.
 */
final class Tally implements Writable {
  enum Quirk {
    /** Reading adds to what it holds, as in {@code SortedMapWritable}. */
    ACCUMULATES,
    /** It measures its own bytes with {@code DataOutputStream.size}. */
    MEASURES,
    /** It has no length, and reads to the end of its input. */
    READS_TO_THE_END,
    /** Writing uses it up. */
    WRITES_ONCE
  }

  private final List<String> texts = new ArrayList<>();
  private Quirk quirk = Quirk.ACCUMULATES;
  String row;
  long count;

  Tally set(Quirk quirk, Object row, long count) {
    this.quirk = quirk;
    this.count = count;
    texts.clear();
    texts.add(row.toString());
    return this;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeUTF(quirk.name());
    out.writeLong(count);
    byte[] text = String.join("+", texts).getBytes(UTF_8);
    if (quirk != Quirk.READS_TO_THE_END) {
      out.writeInt(text.length);
    }
    int before = ((DataOutputStream) out).size();
    out.write(text);
    if (quirk == Quirk.MEASURES) {
      out.write(0);
      out.writeInt(((DataOutputStream) out).size() - before);
    } else if (quirk == Quirk.WRITES_ONCE) {
      texts.set(0, "written twice");
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    quirk = Quirk.valueOf(in.readUTF());
    count = in.readLong();
    DataInputStream stream = (DataInputStream) in;
    byte[] text =
        quirk == Quirk.READS_TO_THE_END ? stream.readAllBytes() : stream.readNBytes(in.readInt());
    row = new String(text, UTF_8);
    if (quirk == Quirk.MEASURES && in.readByte() + in.readInt() != text.length + 1) {
      row = "measured wrongly";
    }
    if (quirk != Quirk.ACCUMULATES) {
      texts.clear();
    }
    texts.add(row);
  }
}
