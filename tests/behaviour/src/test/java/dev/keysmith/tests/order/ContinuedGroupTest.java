package dev.keysmith.tests.order;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.keysmith.GroupBy;
import dev.keysmith.WritableBean;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.DataInputBuffer;
import org.junit.jupiter.api.Test;

/** With no values left, {@code rows} tells a group of one row from a finished pass over several. */
class ContinuedGroupTest {
  @WritableBean(name = "LineKey")
  record Line(@GroupBy String group, int number) {}

  @Test
  void everyByteOfTheGroupCountsAndNoOther() throws IOException {
    for (int length = 0; length < 40; length++) {
      String group = "a".repeat(length);
      assertThat(isSecondPass(group, group)).isTrue();
      assertThat(isSecondPass(group, group + "a")).isFalse();
      for (int i = 0; i < length; i++) {
        assertThat(isSecondPass(group, group.substring(0, i) + "b" + group.substring(i + 1)))
            .isFalse();
      }
    }
  }

  private static boolean isSecondPass(String first, String second) throws IOException {
    LineKey key = new LineKey();
    DataInputBuffer in = new DataInputBuffer();
    for (Line line : List.of(new Line(first, -1), new Line(second, 1))) {
      byte[] record = bytesOf(new LineKey(line));
      in.reset(record, record.length);
      key.readFields(in);
    }
    return catchThrowable(() -> key.rows(List.of()).iterator()) instanceof IllegalStateException;
  }
}
