package dev.keysmith.tests.migration;

import dev.keysmith.GroupBy;
import dev.keysmith.PartitionBy;
import dev.keysmith.WritableBean;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** A hand-written key with a registered raw comparator. The port added only its annotations. */
@WritableBean
public class WordPair implements WritableComparable<WordPair> {
  static {
    WritableComparator.define(WordPair.class, new Raw());
  }

  @GroupBy @PartitionBy final Text left = new Text();
  @GroupBy final Text right = new Text();

  WordPair set(String first, String second) {
    left.set(first);
    right.set(second);
    return this;
  }

  @Override
  public int compareTo(WordPair other) {
    int order = left.compareTo(other.left);
    return order != 0 ? order : right.compareTo(other.right);
  }

  @Override
  public int hashCode() {
    return 163 * left.hashCode() + right.hashCode();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof WordPair pair && compareTo(pair) == 0;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    left.write(out);
    right.write(out);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    left.readFields(in);
    right.readFields(in);
  }

  @Override
  public String toString() {
    return "(" + left + ", " + right + ")";
  }

  /** For words of under 128 bytes, whose length takes one byte. */
  private static final class Raw extends WritableComparator {
    private static final Text.Comparator TEXT = new Text.Comparator();

    @Override
    public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
      int aLeft = 1 + a[aAt];
      int bLeft = 1 + b[bAt];
      int order = TEXT.compare(a, aAt, aLeft, b, bAt, bLeft);
      return order != 0
          ? order
          : TEXT.compare(a, aAt + aLeft, aLength - aLeft, b, bAt + bLeft, bLength - bLeft);
    }
  }
}
