package dev.keysmith.tests.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.GroupBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.NullWritable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** {@code rows} decodes the string with which a group starts once, and never mistakes another. */
class SharedGroupStringTest {
  @WritableBean(name = "PostKey")
  record Post(@GroupBy String thread, @SortDesc String title, String body) {}

  /** The first few beans of a class are checked, and share nothing. */
  @BeforeAll
  static void getPastTheChecks() throws IOException {
    rowsOf(Collections.nCopies(100, new Post("first", "a", "b")));
  }

  @Test
  void laterRowsShareTheGroupsString() throws IOException {
    List<Post> posts = Stream.of("c", "b", "a").map(title -> new Post("t", title, "")).toList();

    List<Post> rows = rowsOf(posts);

    assertThat(rows).isEqualTo(posts);
    assertThat(rows.get(2).thread()).isSameAs(rows.get(1).thread());
  }

  /** A job's own grouping comparator can put any keys into one {@code reduce} call. */
  @Test
  void eachRowKeepsItsOwnString() throws IOException {
    String longer = "x".repeat(300);
    List<Post> posts =
        Stream.of("a", "a", "ab", "a", "", null, null, "中", longer, longer + "y", "中", "a")
            .flatMap(text -> Stream.of(new Post(text, "a", "b"), new Post(text, null, "a")))
            .toList();

    assertThat(rowsOf(posts)).isEqualTo(posts);
  }

  /** Refills one key as its values are walked, as Hadoop does. */
  private static List<Post> rowsOf(List<Post> posts) throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    for (Post post : posts) {
      new PostKey(post).write(out);
    }
    DataInputBuffer in = new DataInputBuffer();
    in.reset(out.getData(), out.getLength());
    PostKey key = new PostKey();
    Iterator<NullWritable> values =
        new Iterator<>() {
          @Override
          public boolean hasNext() {
            return in.getPosition() < in.getLength();
          }

          @Override
          public NullWritable next() {
            try {
              key.readFields(in);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
            return NullWritable.get();
          }
        };
    List<Post> rows = new ArrayList<>();
    key.rows(() -> values).forEach(rows::add);
    return rows;
  }
}
