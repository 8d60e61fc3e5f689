package dev.keysmith.example.input;

import static dev.keysmith.example.table.Column.NAME;
import static dev.keysmith.example.table.Column.ORDER;
import static dev.keysmith.example.table.Column.PRICE;
import static dev.keysmith.example.table.Column.PRODUCT;

import dev.keysmith.example.jobs.Join;
import dev.keysmith.example.jobs.Order;
import dev.keysmith.example.table.Table;
import dev.keysmith.example.table.TableInputFormat;
import dev.keysmith.example.text.InputFiles;
import java.util.List;

/** The tables that the jobs read, and the input formats that turn their rows into beans. */
public final class Tables {
  public static final Table<Order> ORDERS =
      new Table<>(
          new InputFiles("orders"),
          List.of(ORDER, PRODUCT, PRICE),
          row -> new Order(row.text(ORDER), row.text(PRODUCT), row.price()));

  public static final Table<Join.Joined> PRODUCTS =
      new Table<>(
          new InputFiles("products"),
          List.of(PRODUCT, NAME),
          row -> new Join.Joined(row.text(PRODUCT), new Join.Product(row.text(NAME))));

  private static final Table<Join.Joined> SALES =
      new Table<>(
          ORDERS.files(),
          ORDERS.columns(),
          row -> new Join.Joined(row.text(PRODUCT), new Join.Sale(row.text(ORDER), row.price())));

  private Tables() {}

  /** Gives a mapper each order line as an {@link Order}. */
  public static final class Orders extends TableInputFormat<Order> {
    public Orders() {
      super(List.of(ORDERS));
    }
  }

  /** Gives a mapper each product and each order line as a {@link Join.Joined}. */
  public static final class ProductsAndSales extends TableInputFormat<Join.Joined> {
    public ProductsAndSales() {
      super(List.of(PRODUCTS, SALES));
    }
  }
}
