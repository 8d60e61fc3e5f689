package dev.keysmith.example.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrderTotalsTest extends CommandTest {
  @ParameterizedTest
  @CsvSource({"order-totals --reducers 2, false", "order-totals --reducers 3 --sorted, true"})
  void agreesWithSumsInMemory(String command, boolean inOrder) throws IOException {
    List<OrderLine> lines = OrderLine.random();
    Path input = write("orders.tsv", OrderLine.text(lines));
    String summary =
        succeed(
            command + " -Dmapreduce.input.fileinputformat.split.maxsize=15000", input, output());

    List<String> rows = rows(output());
    if (!inOrder) {
      rows.sort(null);
    }
    assertThat(rows).isEqualTo(OrderLine.orders(lines).stream().map(OrderTotalsTest::row).toList());
    assertThat(summary).contains("Read 3,000 rows and wrote 300 rows");
  }

  private static String row(List<OrderLine> order) {
    OrderLine dearest = order.get(0);
    BigDecimal total =
        order.stream().map(OrderLine::price).reduce(BigDecimal.ZERO, BigDecimal::add);
    return "%s\t%s\t%s\t{price=%s, id=%s}"
        .formatted(dearest.order(), order.size(), total, dearest.price(), dearest.product());
  }

  @Test
  void filesInTwoCurrenciesAreAddedOnlyOnRequest() throws IOException {
    write("in/a.csv", "1,a,1\n");
    write("in/b.csv", "order,product,Price (EUR)\n2,a,5\nTotal,,5\n");
    write("in/c.csv", "3,a,€6\n");
    write("in/e.csv", "Sales (amounts in USD)\norder,product,price\n5,a,1\n");
    Path input = write("in/d.csv", "order,product,price,currency\n4,a,700,JPY\n").getParent();
    assertThat(fail(1, "order-totals", input, output()))
        .contains("b.csv are in EUR", "d.csv in JPY", "--mixed-currencies");
    assertThat(fail(1, "order-totals", input.resolve("[ce].csv"), output()))
        .contains("e.csv in USD");
    assertThat(succeed("order-totals --mixed-currencies --totals Total", input, output()))
        .contains("Passed over 1 total.", "wrote 5 rows");
  }

  @Test
  void pricesTieByValueAndIdsAreEscaped() throws IOException {
    Path input = write("orders.csv", "1,ab,10.00\n1,a,10.0\n1,c,-0.125\n\"2\t3\",x\\y,4\n");
    succeed("order-totals", input, output());
    assertThat(rows(output()))
        .containsExactly("1\t3\t19.875\t{price=10.0, id=a}", "2\\t3\t1\t4\t{price=4, id=x\\\\y}");
  }
}
