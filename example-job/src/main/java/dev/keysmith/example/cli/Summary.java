package dev.keysmith.example.cli;

import dev.keysmith.example.jobs.Join;
import dev.keysmith.example.table.Dialect;
import dev.keysmith.example.text.BadRow;
import dev.keysmith.example.text.InputFiles;
import dev.keysmith.example.text.Line;
import dev.keysmith.example.text.Lines;
import dev.keysmith.example.text.RowReader.LeftOut;
import dev.keysmith.example.text.TextFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.jspecify.annotations.Nullable;

/** Tells what a job read, left out and wrote, and shows its first rows. */
final class Summary {
  private static final int FILES_SHOWN = 10;
  private static final int ROWS_SHOWN = 10;

  private final PrintWriter out;
  private final long started = System.nanoTime();
  private final List<String> leadingLines = new ArrayList<>();
  private int filesNoted;

  Summary(PrintWriter out) {
    this.out = out;
  }

  void noteTitlesAndHeader(Dialect file) throws IOException {
    if (filesNoted++ < FILES_SHOWN) {
      leadingLines.addAll(file.describeTitlesAndHeader());
    }
  }

  void print(Job job) throws IOException {
    Path output = FileOutputFormat.getOutputPath(job);
    Counters counters = countersOf(job);
    leadingLines.forEach(line -> out.println("Passed over " + line));
    if (counters == null) {
      out.println("Wrote " + InputFiles.show(output) + ". The cluster has not kept the counters.");
    } else {
      printCounts(counters, output);
    }
    List<String> rows = firstRows(output, job.getConfiguration());
    if (!rows.isEmpty()) {
      out.println();
      rows.stream().limit(ROWS_SHOWN).forEach(out::println);
      if (rows.size() > ROWS_SHOWN) {
        out.println("...");
      }
    }
  }

  private @Nullable Counters countersOf(Job job) {
    try {
      Counters counters = job.getCounters();
      // With no history server, a cluster answers for a finished job with no counters at all.
      return counters == null || counters.countCounters() == 0 ? null : counters;
    } catch (IOException noHistoryServer) {
      return null;
    }
  }

  private void printCounts(Counters counters, Path output) {
    long moreHeaders =
        counters.findCounter(LeftOut.TITLES_AND_HEADERS).getValue() - leadingLines.size();
    if (moreHeaders > 0) {
      out.println("Passed over " + count(moreHeaders, "more title or header line") + ".");
    }
    long totals = counters.findCounter(LeftOut.TOTALS).getValue();
    if (totals > 0) {
      out.println("Passed over " + count(totals, "total") + ".");
    }
    long bad = counters.findCounter(LeftOut.BAD_ROWS).getValue();
    if (bad > 0) {
      out.println("Skipped " + count(bad, "bad row") + ".");
    }
    long unmatched = counters.findCounter(Join.Unmatched.ORDER_LINES).getValue();
    if (unmatched > 0) {
      out.println("Found no product for " + count(unmatched, "order line") + " (name \\N).");
    }
    out.printf(
        Locale.ROOT,
        "Read %s and wrote %s to %s in %.1f s.%n",
        count(counters.findCounter(TaskCounter.MAP_INPUT_RECORDS).getValue(), "row"),
        count(counters.findCounter(TaskCounter.REDUCE_OUTPUT_RECORDS).getValue(), "row"),
        InputFiles.show(output),
        (System.nanoTime() - started) / 1e9);
  }

  private static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** Reads one row more than is shown, to learn whether there are more. */
  private static List<String> firstRows(Path output, Configuration conf) throws IOException {
    FileStatus[] parts =
        output.getFileSystem(conf).listStatus(output, part -> part.getName().startsWith("part-"));
    Arrays.sort(parts);
    List<String> rows = new ArrayList<>();
    for (int i = 0; i < parts.length && rows.size() <= ROWS_SHOWN; i++) {
      try (Lines lines =
          new TextFile(parts[i].getPath(), conf, StandardCharsets.UTF_8).linesFrom(0)) {
        for (Line line = lines.next();
            line != null && rows.size() <= ROWS_SHOWN;
            line = lines.next()) {
          List<String> fields =
              Arrays.stream(line.text().split("\t", -1)).map(BadRow::excerpt).toList();
          rows.add(String.join("\t", fields));
        }
      }
    }
    return rows;
  }
}
