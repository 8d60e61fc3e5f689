package dev.keysmith.tests.evolution;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;

/** The manual's recipe. */
final class GroupLookUp {
  private GroupLookUp() {}

  static final WritableComparator GROUPS = new VisitWritable.GroupComparator();

  static List<Visit> visitsOf(String url, MapFile.Reader[] parts) throws IOException {
    VisitWritable start = VisitWritable.startOfGroup(url);
    IntWritable value = new IntWritable();
    MapFile.Reader part = parts[new HashPartitioner<>().getPartition(start, value, parts.length)];
    List<Visit> visits = new ArrayList<>();
    VisitWritable key = (VisitWritable) part.getClosest(start, value);
    boolean more = key != null;
    while (more && GROUPS.compare(start, key) == 0) {
      visits.add(key.get());
      more = part.next(key, value);
    }
    return visits;
  }
}
