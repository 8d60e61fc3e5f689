package dev.keysmith.example.cli;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopProductsTest extends CommandTest {
  private static List<String> expected(List<OrderLine> lines, int top, boolean withTies) {
    List<String> rows = new ArrayList<>();
    for (List<OrderLine> order : OrderLine.orders(lines)) {
      for (int i = 0; i < order.size(); i++) {
        if (i < top
            || (withTies && order.get(i).price().compareTo(order.get(top - 1).price()) == 0)) {
          rows.add(order.get(i).toString());
        }
      }
    }
    return rows;
  }

  @ParameterizedTest
  @CsvSource({
    "top-products, 1, false, true",
    "top-products --top 3 --reducers 4, 3, false, false",
    "top-products --top 2 --with-ties --reducers 2, 2, true, false",
    "top-products --top 2 --with-ties --reducers 3 --sorted, 2, true, true",
  })
  void agreesWithAnInMemorySort(String command, int top, boolean withTies, boolean inOrder)
      throws IOException {
    List<OrderLine> lines = OrderLine.random();
    Path input = write("orders.tsv", OrderLine.text(lines));
    String summary =
        succeed(
            command + " -Dmapreduce.input.fileinputformat.split.maxsize=15000", input, output());

    List<String> expected = expected(lines, top, withTies);
    List<String> rows = rows(output());
    if (!inOrder) {
      rows.sort(comparing(row -> row.substring(0, row.indexOf('\t'))));
    }
    assertThat(rows).isEqualTo(expected);
    assertThat(summary).contains("Read 3,000 rows").endsWith("...\n");
  }

  @Test
  void pricesTieByValueAndKeepTheirDecimals() throws IOException {
    Path input = write("orders.csv", "1,a,10.0\n1,b,10.00\n1,c,9.999\n");
    succeed("top-products --with-ties", input, output());
    assertThat(rows(output())).containsExactly("1\ta\t10.0", "1\tb\t10.00");
  }

  @Test
  void anIdCannotForgeAColumnOrARow() throws IOException {
    succeed("top-products", write("orders.csv", "\"1\t2\",\"a\nb\\\",3\n"), output());
    assertThat(rows(output())).containsExactly("1\\t2\ta\\nb\\\\\t3");
  }

  @Test
  void theSummaryTellsWhatWasLeftOut() throws IOException {
    Path input = write("orders.csv", "March\n\norder,product,price\n1,a,2\n1,b,?\n2,c,3\n");
    assertThat(succeed("top-products --skip-bad-rows --sorted --reducers 2", input, output()))
        .startsWith(
            """
            Passed over orders.csv, line 1: March
            Passed over orders.csv, line 3: order,product,price
            Skipped 1 bad row.
            Read 2 rows and wrote 2 rows to \
            """)
        .endsWith("\n1\ta\t2\n2\tc\t3\n");
  }

  @Test
  void withoutArgumentsRunsTheSample() {
    assertThat(succeed(""))
        .contains("0001\tteapot\t41.00\n0002\tlamp\t120.00\n0003\tdesk\t1249.00\n");
  }
}
