package dev.keysmith.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.keysmith.Adapter;
import dev.keysmith.GroupBy;
import dev.keysmith.SortAsc;
import dev.keysmith.SortDesc;
import dev.keysmith.Via;
import dev.keysmith.WritableBean;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.text.Collator;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.junit.jupiter.api.Test;

/** The beans that the manual shows do what it says. */
class RecipesTest {
  static final class OldFlow implements Writable {
    String phone = "";
    long up;
    long down;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(phone);
      out.writeLong(up);
      out.writeLong(down);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      phone = in.readUTF();
      up = in.readLong();
      down = in.readLong();
    }
  }

  @WritableBean
  static class Flow {
    String phone;
    long up;
    long down;

    @SortDesc
    long total() {
      return up + down;
    }
  }

  @WritableBean
  record Order(@GroupBy String orderId, String productId, @SortDesc BigDecimal price) {}

  @WritableBean
  record ByProduct(Order order) {
    @GroupBy
    String productId() {
      return order.productId();
    }

    @SortAsc
    BigDecimal price() {
      return order.price();
    }
  }

  @WritableBean
  record City(String name) {
    private static final Collator PINYIN = Collator.getInstance(Locale.CHINA);

    @SortAsc
    byte[] pinyin() {
      return PINYIN.getCollationKey(name).toByteArray();
    }
  }

  static final class UriAdapter implements Adapter<URI, String> {
    @Override
    public String store(URI uri) {
      return uri.toString();
    }

    @Override
    public URI load(String text) {
      return URI.create(text);
    }
  }

  @WritableBean
  record Link(@GroupBy @Via(UriAdapter.class) URI target, int clicks) {}

  @WritableBean(subtypes = {Product.class, Sale.class})
  sealed interface Row {}

  @WritableBean
  record Product(String name) implements Row {}

  @WritableBean
  record Sale(String orderId, @SortDesc BigDecimal price) implements Row {}

  @WritableBean
  record Joined(@GroupBy String productId, @SortAsc Row row) {}

  @Test
  void computedKeyOrdersAndIsNotPrinted() {
    assertThat(
            Stream.of(flow("a", 1, 1), flow("b", 0, 9), flow("c", 4, 1))
                .map(RecipesTest_FlowWritable::new)
                .sorted()
                .map(Object::toString))
        .containsExactly("b\t0\t9", "c\t4\t1", "a\t1\t1");
  }

  @Test
  void handWrittenRecordIsRefusedWithAdvice() {
    byte[] old = WritableUtils.toByteArray(new OldFlow());
    DataInputBuffer in = new DataInputBuffer();
    in.reset(old, old.length);

    assertThatIOException()
        .isThrownBy(() -> new RecipesTest_FlowWritable().readFields(in))
        .withMessageContaining("If a hand-written Writable wrote them, read them with that class");
  }

  @Test
  void wrapperGivesASecondOrder() {
    Order dearTea = new Order("1", "tea", new BigDecimal("9"));
    Order cheapTea = new Order("2", "tea", new BigDecimal("3"));
    Order lamp = new Order("3", "lamp", new BigDecimal("20"));

    assertThat(
            Stream.of(dearTea, cheapTea, lamp)
                .map(order -> new RecipesTest_ByProductWritable(new ByProduct(order)))
                .sorted()
                .map(RecipesTest_ByProductWritable::getOrder))
        .containsExactly(lamp, cheapTea, dearTea);
  }

  @Test
  void collationKeySortsByPinyin() {
    assertThat(
            Stream.of("上海", "北京", "广州", "安庆")
                .map(name -> new RecipesTest_CityWritable(new City(name)))
                .sorted()
                .map(RecipesTest_CityWritable::getName))
        .containsExactly("安庆", "北京", "广州", "上海");
  }

  @Test
  void adapterStoresAForeignType() {
    Link link = new Link(URI.create("https://example.com/a"), 2);

    assertThat(new RecipesTest_LinkWritable(link).get()).isEqualTo(link);
    assertThat(new RecipesTest_LinkWritable(link).getTarget()).isEqualTo(link.target());
  }

  @Test
  void productComesBeforeItsSales() {
    Row cheap = new Sale("1", BigDecimal.ONE);
    Row dear = new Sale("2", BigDecimal.TEN);
    Row product = new Product("tea");

    assertThat(
            Stream.of(cheap, product, dear)
                .map(row -> new RecipesTest_JoinedWritable(new Joined("p", row)))
                .sorted()
                .map(RecipesTest_JoinedWritable::getRow))
        .containsExactly(product, dear, cheap);
  }

  private static Flow flow(String phone, long up, long down) {
    Flow flow = new Flow();
    flow.phone = phone;
    flow.up = up;
    flow.down = down;
    return flow;
  }
}
