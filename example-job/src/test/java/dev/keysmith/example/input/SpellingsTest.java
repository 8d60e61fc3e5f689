package dev.keysmith.example.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.example.text.RowReader.LeftOut;
import dev.keysmith.example.text.TextFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However an order file is saved, it holds the same orders. */
class SpellingsTest {
  private static final List<String> CLEAN = List.of("007/tea/1234.50", "008/jam/3");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "007\ttea\t1234.50\n008\tjam\t3\n",
        "007,tea,1234.50\r\n008,jam,3",
        "007,tea,1234.50\r008,jam,3\r",
        "007|tea|1234.50\r\n\r008|jam|3\n\n",
        "007;tea;1234,50\n;;\n008;jam;3\n;;;;\n",
        "007 tea 1234.50\n008 jam 3\n",
        "  007   tea  1234,50 \n   \n008\tjam 3\n",
        "007\t\ttea\t\t1234.50\n008\t\tjam\t\t3\n",
        "007, tea, 1234.50\n008 ,\u00A0jam , 3\n",
        "007,tea,1234.50,\n008,jam,3,,\n",
        "\"007\",\"tea\",\"1,234.50\"\n\"008\", \"jam\" , \"3\"\n",
        "\"007\" \"tea\" \"1 234,50\"\n008 jam 3\n",
        "\uFEFF\"007\",tea,1234.50\n\uFEFF008,jam,3\n",
        "order_id,product_id,price\n007,tea,1234.50\n008,jam,3\n",
        "\uFEFF ORDER ID ,Product-Id,Unit Price (€)\n007,tea,1234.50\n008,jam,3\n",
        "Order ID Product ID Unit Price\n007 tea 1234.50\n008 jam 3\n",
        "Bestellung;Artikel;Preis in EUR\n007;tea;1.234,50 €\n008;jam;3,- €\n",
        "订单id\t商品id\t成交金额\n007\ttea\t1234.50\n008\tjam\t3\n",
        "basket,thing,cost\n007,tea,1234.50\n008,jam,3\n",
        "Price,Product,Order\n1234.50,tea,007\n3,jam,008\n",
        "id,total,order,qty,product name,sku,price\n1,9,007,2,Tea,tea,1234.50\n2,9,008,3,Jam,jam,3\n",
        ",order,product,price\n0,007,tea,1234.50\n1,008,jam,3\n",
        "order,note,product,price\n007,\"two\r\nlines\",tea,1234.50\n008,,jam,3\n",
        "Sales, 2026\n,,\n\"Best\" of all\norder,product,price\n007,tea,1234.50\n008,jam,3\n",
        "Orders March 2026\n\norder product price\n007 tea 1234.50\n008 jam 3\n",
        "Order price list\norder product price\n007 tea 1234.50\n008 jam 3\n",
        "Price of each product by order\norder,product,price\n007,tea,1234.50\n008,jam,3\n",
        "007, \"tea\"\t, \"1,234.50\"\n008,jam,3\n",
        "\"007\" tea\t\"1234.50\"\n008 jam 3\n  \n",
        "Sales by value\nOrder ID,Product ID,Price\n007,tea,1234.50\n008,jam,3\n",
        "order,product,\"Unit\nprice\"\n007,tea,1234.50\n008,jam,3\n",
        "order,product,price,note\n007,tea,1234.50,,\n008,jam,3,x,\n",
        "order,product,price,note\n007,tea,1234.50,\"Jo\n1 High St, Flat 2, Leeds, UK\"\n008,jam,3,\n",
        "note,order,product,price\n\"a\nb\",007,tea,1234.50\n,008,jam,3\n",
        "order\tname\tsku\tprice\n007\t\"Earl\" grey\ttea\t1234.50\n008\t\"Plum\tjam\t3\n",
        "007 | tea | 1234.50\n008 | jam | 3\n",
        "sep=;\n007;tea;1234.50\n008;jam;3\n",
        "# Exported 2026-03-01\n007,tea,1234.50\n008,jam,3\n",
        "order,product,price\n007,tea,1234.50\norder,product,price\n008,jam,3\n",
      })
  void givesTheCleanFilesRows(String text) throws Exception {
    assertThat(new OrderFile(folder).read(text)).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-32", "GBK", "Shift_JIS"})
  void readsTheNamedEncoding(String encoding) throws Exception {
    OrderFile file = new OrderFile(folder).splitEvery(5);
    file.conf.set(TextFile.ENCODING, encoding);
    // In UTF-16, one of the bytes of 上 is a line feed.
    assertThat(file.read("order\tproduct\tprice\r\n1\t上表\t2.5\r\n".getBytes(encoding)))
        .containsExactly("1/上表/2.5");
  }

  @Test
  void keepsWhatIsInsideAnId() throws Exception {
    assertThat(new OrderFile(folder).read("1,\"a,\tb\r\n\"\"c\"\"\",2\n2,12\" pipe,3\n#3,x y,4\n"))
        .containsExactly("1/a,\tb\n\"c\"/2", "2/12\" pipe/3", "#3/x y/4");
  }

  @Test
  void aFirstRowWithoutDigitsInItsIdsIsData() throws Exception {
    OrderFile file = new OrderFile(folder);
    assertThat(file.read("order,product,5\nB,pear,6\n"))
        .containsExactly("order/product/5", "B/pear/6");
    assertThat(file.count(LeftOut.TITLES_AND_HEADERS)).isZero();
  }

  @Test
  void takesTheUsersSeparatorAndColumnNames() throws Exception {
    OrderFile file = new OrderFile(folder).separatedBy('\u0001').withColumns("c3", "C1", "c2");
    assertThat(file.read("c1,c2,c3\ntea,1234.50,007\njam,3,008\n".replace(',', '\u0001')))
        .isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF", "\n\n", "order,product,price\n"})
  void mayHoldNoOrders(String text) throws Exception {
    assertThat(new OrderFile(folder).read(text)).isEmpty();
  }
}
