package dev.keysmith.tests.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.GroupBy;
import dev.keysmith.IgnoreCase;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.junit.jupiter.api.Test;

/** What makes one reduce call. */
class GroupsTest extends LocalJobs {
  @WritableBean
  record Visit(@GroupBy @IgnoreCase String city, @SortDesc int nights) {
    @Override
    public String toString() {
      return city + ":" + nights;
    }
  }

  static class ParseVisits extends Mapper<LongWritable, Text, Object, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] columns = line.toString().split(":", -1);
      String city = columns[0].equals("null") ? null : columns[0];
      context.write(
          new GroupsTest_VisitWritable(new Visit(city, Integer.parseInt(columns[1]))),
          NullWritable.get());
    }
  }

  static class ParseNullableIds extends Mapper<LongWritable, Text, OrderWritable, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Order row = Order.parse(line);
      String id = row.orderId().equals("null") ? null : row.orderId();
      context.write(
          new OrderWritable(new Order(id, row.productId(), row.price())), NullWritable.get());
    }
  }

  @Test
  void ignoredCaseMakesOneGroupOverThreeReducers() throws Exception {
    assertThat(visits("oslo:1", "OSLO:3", "Rome:1", "Oslo:2", "rOME:5", "oSLo:4"))
        .containsExactlyInAnyOrder("oSLo:4,OSLO:3,Oslo:2,oslo:1", "rOME:5,Rome:1");
  }

  @Test
  void aTurkishLocaleChangesNothing() throws Exception {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      assertThat(visits("lima:1", "LIMA:2")).containsExactly("LIMA:2,lima:1");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void nullIsAGroupAndTheEmptyStringAnother() throws Exception {
    Job job = job(List.of("null p 3", " p 5", "null p 1"), 1, 1);
    job.setMapperClass(ParseNullableIds.class);
    Keysmith.configure(job, OrderWritable.class, NullWritable.class);

    assertThat(run(job).lines()).containsExactly("null p 3,null p 1", " p 5");
    assertThat(visits("null:3", ":5", "null:1")).containsExactlyInAnyOrder("null:3,null:1", ":5");
  }

  @Test
  void topAndTotalOrderIgnoreCaseToo() throws Exception {
    Job job = visitsJob("oslo:1", "OSLO:3", "rome:1", "Oslo:3", "ROME:5", "oSLo:2", "bern:1");
    Keysmith.configure(job, GroupsTest_VisitWritable.class, NullWritable.class)
        .topWithTies(1)
        .totalOrder();

    assertThat(run(job).lines())
        .map(line -> line.toLowerCase(Locale.ROOT))
        .containsExactly("bern:1", "oslo:3,oslo:3", "rome:5");
  }

  private List<String> visits(String... rows) throws Exception {
    Job job = visitsJob(rows);
    Keysmith.configure(job, GroupsTest_VisitWritable.class, NullWritable.class);
    return run(job).lines();
  }

  private Job visitsJob(String... rows) throws IOException {
    Job job = job(List.of(rows), 1, 3);
    job.setMapperClass(ParseVisits.class);
    return job;
  }
}
