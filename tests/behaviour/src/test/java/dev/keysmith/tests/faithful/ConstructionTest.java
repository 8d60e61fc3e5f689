package dev.keysmith.tests.faithful;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.keysmith.Adapter;
import dev.keysmith.GroupBy;
import dev.keysmith.SortDesc;
import dev.keysmith.Via;
import dev.keysmith.WritableBean;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

/** {@code get} returns what was {@code set}, or fails, whatever constructors and setters do. */
class ConstructionTest {
  @WritableBean(name = "PriceKey")
  record Price(String currency, long amount) {
    Price(long amount, String currency) {
      this(currency, amount * 100);
    }
  }

  @Test
  void javaRecordIsBuiltByItsCanonicalConstructor() {
    assertThat(new PriceKey(new Price("EUR", 250)).get()).isEqualTo(new Price("EUR", 250));
  }

  @WritableBean(name = "TwoWaysKey")
  static class TwoWays {
    String currency;
    long amount;

    TwoWays() {}

    TwoWays(long amount, String currency) {
      this(currency, amount * 100);
    }

    TwoWays(String currency, long amount) {
      this.currency = currency;
      this.amount = amount;
    }
  }

  @Test
  void twoConstructorsThatFitGiveWayToTheFields() {
    assertThat(new TwoWaysKey(new TwoWays("EUR", 250)).get().amount).isEqualTo(250);
  }

  @WritableBean(name = "EitherWayKey")
  static class EitherWay {
    final String name;
    final int count;

    EitherWay(String name, int count) {
      this.name = name;
      this.count = count;
    }

    EitherWay(int count, String name) {
      this(name, count);
    }
  }

  @WritableBean(name = "EitherPartKey")
  static class EitherPart {
    final String name;
    int x;
    long y;

    EitherPart(String name, int x) {
      this.name = name;
      this.x = x;
    }

    EitherPart(String name, long y) {
      this.name = name;
      this.y = y;
    }
  }

  @Test
  void eitherOfTwoConstructorsServesIfItKeepsTheValues() {
    EitherWay whole = new EitherWay(1, "a");
    EitherPart part = new EitherPart("a", 1);
    part.y = 4;

    assertThat(new EitherWayKey(whole).get()).usingRecursiveComparison().isEqualTo(whole);
    assertThat(new EitherPartKey(part).get()).usingRecursiveComparison().isEqualTo(part);
  }

  @WritableBean(name = "OneClampsKey")
  static class OneClamps {
    final String name;
    final int count;

    OneClamps(String name, int count) {
      this(Math.max(count, 0), name);
    }

    OneClamps(int count, String name) {
      this.name = name;
      this.count = count;
    }
  }

  @WritableBean(name = "RenamedKey")
  static class Renamed {
    final String name;
    final int count;

    Renamed(String name, int wanted) {
      this(Math.max(wanted, 0), name);
    }

    Renamed(int count, String name) {
      this.name = name;
      this.count = count;
    }
  }

  @Test
  void oneOfTwoConstructorsIsCheckedForEveryBean() {
    for (int i = 0; i < 100; i++) {
      assertThat(new OneClampsKey(new OneClamps(i, "a")).get().count).isEqualTo(i);
    }
    assertThatIllegalStateException()
        .isThrownBy(new OneClampsKey(new OneClamps(-3, "a"))::get)
        .withMessageStartingWith("OneClamps.count was altered by one of several constructors");
    assertThat(new RenamedKey(new Renamed(-3, "a")).get().count).isEqualTo(-3);
  }

  @WritableBean(name = "SpanKey")
  static class Span {
    long low;
    long high;

    Span() {}

    Span(long low, long high) {
      if (low > high) {
        throw new IllegalArgumentException();
      }
      this.low = low * 1000;
      this.high = high * 1000;
    }
  }

  @WritableBean(name = "LabelledKey")
  static class Labelled {
    int level;
    transient String label;

    Labelled() {}

    Labelled(int level) {
      this.level = Math.max(level, 0);
      label = "level " + level;
    }
  }

  @Test
  void visibleFieldsComeBackExactlyWhateverAConstructorDoes() {
    Span span = new Span(9, 9);
    span.high = 1;
    Labelled labelled = new Labelled(-3);
    labelled.level = -3;

    assertThat(new SpanKey(span).get()).usingRecursiveComparison().isEqualTo(span);
    assertThat(new LabelledKey(labelled).get()).usingRecursiveComparison().isEqualTo(labelled);
  }

  @WritableBean(name = "BasketKey")
  static class Basket {
    final List<String> sizes;
    final int count;

    Basket(List<? extends CharSequence> sizes, long count) {
      this.sizes = sizes.stream().map(CharSequence::toString).toList();
      this.count = (int) count;
    }

    Basket(List<String> others, int dozens) {
      this(others, dozens * 12L);
    }
  }

  @Test
  void widerParametersAreNotMistakenForACloserOverload() {
    Basket back = new BasketKey(new Basket(List.of("S"), 5L)).get();

    assertThat(back.sizes).containsExactly("S");
    assertThat(back.count).isEqualTo(5);
  }

  @WritableBean(name = "QueryKey")
  static class Query {
    final Text text = new Text();
    String note;
    private int limit;

    int limit() {
      return limit;
    }

    Query limit(int limit) {
      Query copy = new Query();
      copy.limit = limit;
      return copy;
    }
  }

  @Test
  void setterThatReturnsACopyLosesNothing() {
    Query query = new Query().limit(7);
    query.note = "n";
    query.text.set("t");

    Query back = new QueryKey(query).get();

    assertThat(List.of(back.limit(), back.note, back.text)).containsExactly(7, "n", new Text("t"));
  }

  abstract static class Paged {
    private int page;

    abstract Paged target();

    int page() {
      return page;
    }

    Paged page(int page) {
      Paged target = target();
      target.page = page;
      return target;
    }
  }

  @WritableBean(name = "FluentKey")
  static class Fluent extends Paged {
    @Override
    Paged target() {
      return this;
    }
  }

  @WritableBean(name = "CopyingKey")
  static class Copying extends Paged {
    @Override
    Paged target() {
      return new Copying();
    }
  }

  @WritableBean(name = "RedeclaredKey")
  static class Redeclared extends Paged {
    @Override
    Paged target() {
      return new Redeclared();
    }

    @Override
    Redeclared page(int page) {
      return (Redeclared) super.page(page);
    }
  }

  @Test
  void inheritedSetterMustReturnTheBeanOrBeDeclaredToReturnItsType() {
    assertThat(new FluentKey((Fluent) new Fluent().page(7)).get().page()).isEqualTo(7);
    assertThatIllegalStateException()
        .isThrownBy(new CopyingKey((Copying) new Copying().page(7))::get)
        .withMessageStartingWith("Copying.page returned another object");
    assertThat(new RedeclaredKey(new Redeclared().page(7)).get().page()).isEqualTo(7);
  }

  @WritableBean(name = "TallyKey")
  static class Tally {
    private long total;
    private long up;

    long getTotal() {
      return total;
    }

    void setTotal(long total) {
      this.total = total;
    }

    long getUp() {
      return up;
    }

    void setUp(long up) {
      this.up = up;
      total += up;
    }
  }

  @WritableBean(name = "OpenTallyKey")
  static class OpenTally {
    long total;
    long up;

    void setUp(long up) {
      this.up = up;
      total += up;
    }
  }

  @WritableBean(name = "CentsKey")
  record Cents(long amount) {
    Cents {
      amount *= 100;
    }
  }

  @WritableBean(name = "WalletKey")
  record Wallet(List<Cents> coins) {}

  @Test
  void alteredValueIsLoudEveryTimeAndAtAnyDepth() {
    Tally tally = new Tally();
    tally.setUp(3);
    TallyKey key = new TallyKey(tally);
    for (int i = 0; i < 100; i++) {
      assertThatIllegalStateException()
          .isThrownBy(key::get)
          .withMessageStartingWith("Tally.total changes each time");
    }
    assertThatIllegalStateException()
        .isThrownBy(new WalletKey(new Wallet(List.of(new Cents(2))))::get)
        .withMessageStartingWith("Cents.amount changes each time")
        .withMessageContaining("static factory method")
        .withMessageNotContaining("remove private");

    OpenTally advised = new OpenTally();
    advised.setUp(3);
    assertThat(new OpenTallyKey(advised).get().total).isEqualTo(3);
  }

  static final class Salted implements Adapter<Integer, String> {
    private final AtomicInteger salt = new AtomicInteger();

    @Override
    public String store(Integer value) {
      return salt.incrementAndGet() + ":" + value;
    }

    @Override
    public Integer load(String stored) {
      return Integer.valueOf(stored.substring(stored.indexOf(':') + 1));
    }
  }

  @WritableBean(name = "TidyKey")
  static class Tidy {
    @Via(Salted.class)
    int pin = 7;

    private String name = " Not Yet Normal ";

    String getName() {
      return name;
    }

    void setName(String name) {
      this.name = name.trim().toLowerCase(Locale.ROOT);
    }
  }

  @Test
  void normalizingSetterAndSaltedAdapterPass() {
    Tidy back = new TidyKey(new Tidy()).get();

    assertThat(back.getName()).isEqualTo("not yet normal");
    assertThat(back.pin).isEqualTo(7);
  }

  record Money(long cents) {}

  static final class MoneyAdapter implements Adapter<Money, Long> {
    @Override
    public Long store(Money money) {
      return money.cents();
    }

    @Override
    public Money load(Long cents) {
      return new Money(cents);
    }
  }

  @WritableBean
  record Payment(@GroupBy String payer, @SortDesc @Via(MoneyAdapter.class) Money amount) {}

  @Test
  void theManualsAdapterPassesTheCheck() {
    Payment payment = new Payment("al", new Money(250));

    assertThat(new ConstructionTest_PaymentWritable(payment).get()).isEqualTo(payment);
  }
}
