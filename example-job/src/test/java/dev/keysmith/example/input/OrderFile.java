package dev.keysmith.example.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keysmith.example.jobs.Order;
import dev.keysmith.example.table.Separator;
import dev.keysmith.example.table.TableOptions;
import dev.keysmith.example.table.TableOptions.DecimalMark;
import dev.keysmith.example.table.TableOptions.Quotes;
import dev.keysmith.example.text.RowReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Reads a file through the input format, split by split, without the cost of a job. */
final class OrderFile {
  private static final JobConf DEFAULTS = new JobConf();

  static {
    DEFAULTS.size(); // Parses the default files once, for all copies.
  }

  final Configuration conf = new JobConf(DEFAULTS);
  private final Counters counters = new Counters();
  private final Path file;
  int splits;
  private List<Separator> separators = Separator.USUAL;
  private Quotes quotes = Quotes.AUTO;
  private DecimalMark decimalMark = DecimalMark.AUTO;
  private boolean mixedCurrencies;
  private List<String> totals = List.of();
  private List<String> columnNames = List.of();

  OrderFile(Path folder) {
    this.file = folder.resolve("orders.txt");
  }

  OrderFile skippingBadRows() {
    conf.setBoolean(RowReader.SKIP_BAD_ROWS, true);
    return this;
  }

  OrderFile separatedBy(char symbol) {
    separators = List.of(new Separator(symbol));
    return this;
  }

  OrderFile with(Quotes chosen) {
    quotes = chosen;
    return this;
  }

  OrderFile with(DecimalMark chosen) {
    decimalMark = chosen;
    return this;
  }

  OrderFile withTotals(String... labels) {
    totals = List.of(labels);
    return this;
  }

  OrderFile withMixedCurrencies() {
    mixedCurrencies = true;
    return this;
  }

  OrderFile withColumns(String... names) {
    columnNames = List.of(names);
    return this;
  }

  OrderFile splitEvery(long bytes) {
    conf.setLong(FileInputFormat.SPLIT_MAXSIZE, bytes);
    return this;
  }

  List<String> read(String text) throws IOException, InterruptedException {
    return read(text.getBytes(UTF_8));
  }

  /** Gives each order line as {@code order/product/price}. */
  List<String> read(byte[] content) throws IOException, InterruptedException {
    Files.write(file, content);
    Tables.ORDERS.files().set(conf, new org.apache.hadoop.fs.Path(file.toUri()));
    new TableOptions(separators, quotes, decimalMark, mixedCurrencies, totals, columnNames)
        .store(conf, Tables.ORDERS);
    TaskAttemptContext context =
        new TaskAttemptContextImpl(conf, new TaskAttemptID()) {
          @Override
          public Counter getCounter(Enum<?> name) {
            return counters.findCounter(name);
          }
        };
    Tables.Orders format = new Tables.Orders();
    List<String> rows = new ArrayList<>();
    for (InputSplit split : format.getSplits(context)) {
      splits++;
      try (RecordReader<NullWritable, Order> reader = format.createRecordReader(split, context)) {
        reader.initialize(split, context);
        while (reader.nextKeyValue()) {
          Order order = reader.getCurrentValue();
          rows.add(order.orderId() + "/" + order.productId() + "/" + order.price().toPlainString());
        }
      }
    }
    return rows;
  }

  long count(RowReader.LeftOut what) {
    return counters.findCounter(what).getValue();
  }
}
