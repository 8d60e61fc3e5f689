package dev.keysmith.example.cli;

import dev.keysmith.example.input.Tables;
import dev.keysmith.example.jobs.Join;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "join", description = "Gives each order line its product's name.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class JoinCommand extends OrdersCommand {
  @Option(
      names = "--product-columns",
      paramLabel = "PRODUCT,NAME",
      description = "The same as --columns, for PRODUCTS.")
  @Nullable String productColumns;

  @Parameters(index = "0", paramLabel = "PRODUCTS", description = "Rows of product id and name.")
  Path products;

  @Parameters(index = "1", paramLabel = "ORDERS", description = "Order lines.")
  Path orders;

  @Parameters(index = "2", paramLabel = "OUTPUT", description = "A new folder.")
  Path output;

  @Override
  Path output() {
    return output;
  }

  @Override
  void setInput(Configuration conf, Summary summary) throws IOException {
    read(Tables.PRODUCTS, products, productColumns, conf, summary);
    readOrders(orders, conf, summary);
  }

  @Override
  void configure(Job job) {
    Join.configure(job);
  }
}
