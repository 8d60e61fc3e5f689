package dev.keysmith.example.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class JoinTest extends CommandTest {
  @Test
  void namesEachOrderLine() throws IOException {
    Path products = write("p, q.csv", "Catalogue\nname;id\nGreen tea;p1\nJam;p2\nJam;p2\nOil;p4\n");
    Path orders = write("orders.txt", "02 p1 3.50\n01 p2 4\n01 p1 3.25\n03 p3 9\n");
    assertThat(succeed("join --reducers 2", products, orders, output()))
        .contains("Found no product for 1 order line");
    assertThat(rows(output()))
        .containsExactlyInAnyOrder(
            "p1\tGreen tea\t01\t3.25",
            "p1\tGreen tea\t02\t3.50",
            "p2\tJam\t01\t4",
            "p3\t\\N\t03\t9");
  }

  @Test
  void aNameMayHaveTwoLines() throws IOException {
    Path products = write("products.csv", "id,name\np1,\"Green\ntea\"\n");
    succeed("join", products, write("o", "1,p1,2\n"), output());
    assertThat(rows(output())).containsExactly("p1\tGreen\\ntea\t1\t2");
  }

  @Test
  void aProductWithTwoNamesFails() throws IOException {
    Path products = write("products.csv", "p1,Green tea\np1,Jam\n");
    assertThat(fail(1, "join --reducers 3", products, write("o", "1,p1,2\n1,p2,2\n"), output()))
        .contains("Product p1 has two names");
  }

  @Test
  void aSecondHeaderIsNoProduct() throws IOException {
    Path products = write("products.csv", "id,name\np1,Tea\nname,id\nJam,p2\n");
    assertThat(fail(1, "join", products, write("o", "1,p2,2\n"), output()))
        .contains("line 3: this is the header of another table");
  }

  @Test
  void oneFileCannotBeBothSides() throws IOException {
    Path orders = write("orders.csv", "1,p1,2\n");
    assertThat(fail(1, "join", orders, orders, output())).contains("is named as input twice");
  }
}
