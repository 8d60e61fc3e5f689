package dev.keysmith.example.cli;

import dev.keysmith.example.input.Tables;
import dev.keysmith.example.table.Dialect;
import dev.keysmith.example.table.Separator;
import dev.keysmith.example.table.Table;
import dev.keysmith.example.table.TableOptions;
import dev.keysmith.example.table.TableOptions.DecimalMark;
import dev.keysmith.example.table.TableOptions.Quotes;
import dev.keysmith.example.text.TextFile;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The commands that read order lines. */
abstract class OrdersCommand extends JobCommand {
  @Option(
      names = "--separator",
      paramLabel = "C",
      description = "One character, or tab or space (default: found in each file).")
  @Nullable Separator separator;

  @Option(
      names = "--decimal",
      paramLabel = "point|comma",
      description = "The decimal mark of the prices (default: found in each file).")
  DecimalMark decimalMark = DecimalMark.AUTO;

  @Option(
      names = "--quotes",
      paramLabel = "csv|none",
      description = "Whether quotes enclose fields or are text (default: found in each row).")
  Quotes quotes = Quotes.AUTO;

  @Option(
      names = "--totals",
      paramLabel = "LABELS|none",
      description = "Pass over the lines with one of these labels, or say that none is a total.")
  String totals = "";

  @Option(names = "--mixed-currencies", description = "Read prices whatever their currency.")
  boolean mixedCurrencies;

  @Option(
      names = "--columns",
      paramLabel = "ORDER,PRODUCT,PRICE",
      description = "The header's names for the three columns, if they are unusual.")
  @Nullable String columns;

  final void readOrders(Path orders, Configuration conf, Summary summary) throws IOException {
    read(Tables.ORDERS, orders, columns, conf, summary);
  }

  final void read(
      Table<?> table, Path path, @Nullable String columnNames, Configuration conf, Summary summary)
      throws IOException {
    List<String> names = List.of();
    if (columnNames != null) {
      names = List.of(columnNames.strip().split("\\s*,\\s*", -1));
      require(
          names.size() == table.columns().size()
              && names.stream()
                      .filter(name -> !name.isEmpty())
                      .map(name -> name.toLowerCase(Locale.ROOT))
                      .distinct()
                      .count()
                  == names.size(),
          "'" + columnNames + "' must be a name for each of " + table.columns() + ".");
    }
    List<String> labels =
        Stream.of(totals.split(",", -1))
            .map(String::strip)
            .filter(word -> !word.isEmpty())
            .toList();
    List<Separator> separators = separator == null ? Separator.USUAL : List.of(separator);
    new TableOptions(separators, quotes, decimalMark, mixedCurrencies, labels, names)
        .store(conf, table);
    table.files().set(conf, path);
    readTops(table, conf, summary);
  }

  /** A wrong header fails here, before the job. No task could compare two files' currencies. */
  private static void readTops(Table<?> table, Configuration conf, Summary summary)
      throws IOException {
    Dialect withCurrency = null;
    for (FileStatus file : table.files().list(conf)) {
      Dialect dialect = new Dialect(new TextFile(file.getPath(), conf), table);
      summary.noteTitlesAndHeader(dialect);
      if (withCurrency != null) {
        dialect.checkSameCurrency(withCurrency);
      } else if (!dialect.currency().isEmpty()) {
        withCurrency = dialect;
      }
    }
  }
}
