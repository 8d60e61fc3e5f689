package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import dev.keysmith.hadoop.KeysmithJob;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Large keys and values, in a JVM with a 200 MiB heap and Hadoop's default buffers. */
@Tag("slow")
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each inherit a Context.
class LargeRowsTest extends LocalJobs {
  private static final String HEAP = "-Xmx200m";

  @WritableBean(name = "BlobWritable")
  static class Blob {
    byte[] content;
    String name;
  }

  /** The columns are the call, the sorter, the reducers, and the rows for {@link Generate}. */
  @ParameterizedTest
  @CsvSource({
    "none, true, 1, 1 0 0 80000000",
    "none, true, 1, 6 0 0 20000000",
    "top, true, 1, 2 0 0 40000000",
    "top, false, 1, 2 0 0 40000000",
    "totalOrder, true, 300, 2000 0 100000 0",
    "totalOrder, true, 300, 2000 100000 0 0",
    "totalOrder, true, 4, 400 0 530000 0",
    "totalOrder, true, 4, 400 530000 0 0"
  })
  void aJobRuns(String call, String sorter, String reducers, String rows) throws Exception {
    String printed = OtherJvm.run(HEAP, LargeRowsTest.class, folder, call, sorter, reducers, rows);

    assertThat(printed).contains("[" + rows.split(" ", -1)[0] + " rows in order]");
  }

  @Test
  void setTakesLittleMoreThanTheRecord() throws Exception {
    // Beside the bean, this heap has room for the record once and not twice.
    assertThat(OtherJvm.run("-Xmx128m", SetABlob.class, folder)).contains("[the last]");
  }

  static class SetABlob {
    public static void main(String[] args) {
      Blob blob = new Blob();
      blob.content = new byte[48_000_000];
      blob.name = "the last";
      System.out.println("[" + new BlobWritable(blob).getName() + "]");
    }
  }

  public static void main(String[] args) throws Exception {
    LargeRowsTest test = new LargeRowsTest();
    test.folder = Path.of(args[0]);
    Job job = test.job(List.of(args[4]), 1, Integer.parseInt(args[3]));
    job.getConfiguration().setInt("mapreduce.task.io.sort.mb", 100);
    job.getConfiguration().set("keysmith.sorter.enabled", args[2]);
    job.setMapperClass(Generate.class);
    job.setReducerClass(PrintNumbers.class);
    KeysmithJob keysmith = Keysmith.configure(job, OrderWritable.class, Filler.class);
    switch (args[1]) {
      case "top" -> keysmith.top(1);
      case "totalOrder" -> keysmith.totalOrder();
      default -> {}
    }
    List<String> lines = run(job).lines();
    assertThat(lines).isSorted().doesNotHaveDuplicates();
    System.out.println("[" + lines.size() + " rows in order]");
  }

  /** A value of any length that itself takes no memory. */
  static class Filler implements Writable {
    private static final int PIECE = 1000;
    int length;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(length);
      byte[] piece = new byte[PIECE];
      for (int i = 0; i < length / PIECE; i++) {
        piece[0] = (byte) i;
        out.write(piece);
      }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      length = in.readInt();
      byte[] piece = new byte[PIECE];
      for (int i = 0; i < length / PIECE; i++) {
        in.readFully(piece);
        assertThat(piece[0]).isEqualTo((byte) i);
      }
    }
  }

  /**
   * Its line gives the rows, the key's bytes before and after its number, and the value's bytes.
   */
  static class Generate extends Mapper<LongWritable, Text, OrderWritable, Filler> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      int[] sizes =
          List.of(line.toString().split(" ", -1)).stream().mapToInt(Integer::parseInt).toArray();
      OrderWritable key = new OrderWritable();
      Filler value = new Filler();
      value.length = sizes[3];
      for (int i = 0; i < sizes[0]; i++) {
        String number = "%05d".formatted(i * 7919 % sizes[0]);
        String id = "x".repeat(sizes[1]) + number + "y".repeat(sizes[2]);
        context.write(key.set(new Order(id, number, BigDecimal.ONE)), value);
      }
    }
  }

  static class PrintNumbers extends Reducer<OrderWritable, Filler, String, NullWritable> {
    @Override
    protected void reduce(OrderWritable key, Iterable<Filler> values, Context context)
        throws IOException, InterruptedException {
      context.write(key.getProductId(), NullWritable.get());
    }
  }
}
