package dev.keysmith.tests.migration;

import dev.keysmith.hadoop.Keysmith;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** A secondary sort: each year's readings, hottest first, and how many stations took them. */
@SuppressWarnings("SameNameButDifferent") // Hadoop gives mappers and reducers a Context each.
final class Readings {
  private Readings() {}

  static void setUpOld(Job job) {
    job.setMapperClass(OldMapper.class);
    job.setReducerClass(OldReducer.class);
    job.setMapOutputKeyClass(Reading.class);
    job.setMapOutputValueClass(Station.class);
    job.setGroupingComparatorClass(SameYear.class);
    job.setPartitionerClass(ByYear.class);
  }

  static void setUpNew(Job job) {
    job.setMapperClass(NewMapper.class);
    job.setReducerClass(NewReducer.class);
    Keysmith.configure(job, ReadingWritable.class, StationWritable.class);
  }

  static Reading reading(String line) {
    String[] fields = line.split(" ", -1);
    return Reading.of(
        Integer.parseInt(fields[0]), Integer.parseInt(fields[1]), Integer.parseInt(fields[2]));
  }

  static Station station(String line) {
    return Station.named(line.substring(line.lastIndexOf(' ') + 1));
  }

  static class SameYear extends WritableComparator {
    SameYear() {
      super(Reading.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      return Integer.compare(((Reading) a).year, ((Reading) b).year);
    }
  }

  static class ByYear extends Partitioner<Reading, Station> {
    @Override
    public int getPartition(Reading key, Station value, int reducers) {
      return key.year % reducers;
    }
  }

  static class AsBefore extends Partitioner<ReadingWritable, StationWritable> {
    @Override
    public int getPartition(ReadingWritable key, StationWritable value, int reducers) {
      return key.get().year % reducers;
    }
  }

  static class OldMapper extends Mapper<LongWritable, Text, Reading, Station> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(reading(line.toString()), station(line.toString()));
    }
  }

  static class NewMapper extends Mapper<LongWritable, Text, ReadingWritable, StationWritable> {
    private final ReadingWritable key = new ReadingWritable();
    private final StationWritable value = new StationWritable();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(key.set(reading(line.toString())), value.set(station(line.toString())));
    }
  }

  static class OldReducer extends Reducer<Reading, Station, IntWritable, Text> {
    @Override
    protected void reduce(Reading key, Iterable<Station> values, Context context)
        throws IOException, InterruptedException {
      Set<Station> stations = new HashSet<>();
      List<String> days = new ArrayList<>();
      for (Station station : values) {
        stations.add(Station.named(station.name));
        days.add(key.day + ":" + key.degrees);
      }
      context.write(new IntWritable(key.year), new Text(stations.size() + " " + days));
    }
  }

  static class NewReducer extends Reducer<ReadingWritable, StationWritable, IntWritable, Text> {
    @Override
    protected void reduce(ReadingWritable key, Iterable<StationWritable> values, Context context)
        throws IOException, InterruptedException {
      Set<Station> stations = new HashSet<>();
      List<String> days = new ArrayList<>();
      for (StationWritable station : values) {
        stations.add(station.get());
        days.add(key.get().day + ":" + key.get().degrees);
      }
      context.write(new IntWritable(key.get().year), new Text(stations.size() + " " + days));
    }
  }
}
