package dev.keysmith.example.cli;

import dev.keysmith.example.jobs.OrderTotals;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "order-totals",
    description = "Finds each order's number of lines, total and dearest product.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class OrderTotalsCommand extends OrdersCommand {
  @Option(names = "--sorted", description = "Make the part files, in name order, one order.")
  boolean sorted;

  @Parameters(index = "0", paramLabel = "INPUT", description = "A file, folder or glob.")
  Path input;

  @Parameters(index = "1", paramLabel = "OUTPUT", description = "A new folder.")
  Path output;

  @Override
  Path output() {
    return output;
  }

  @Override
  void setInput(Configuration conf, Summary summary) throws IOException {
    readOrders(input, conf, summary);
  }

  @Override
  void configure(Job job) throws IOException {
    OrderTotals.configure(job, sorted);
  }
}
