package dev.keysmith.tests.faithful;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import dev.keysmith.io.BeanWritable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** A property that depends on more than its own stored value fails; a normalized one does not. */
class InterferenceTest {
  @WritableBean(name = "AddressKey")
  static class Address {
    private String city;
    private String country;

    String getCity() {
      return city;
    }

    void setCity(String city) {
      this.city = city;
    }

    String getCountry() {
      return country;
    }

    void setCountry(String country) {
      this.country = country;
      city = null;
    }
  }

  @Test
  void setterThatResetsAnother() {
    Address bean = new Address();
    bean.setCountry("FR");
    bean.setCity("Paris");

    assertFails(new AddressKey(bean), "Address.city", "another setter");
  }

  @WritableBean(name = "GaugeKey")
  static class Gauge {
    private int level;
    private int max;

    int getLevel() {
      return level;
    }

    void setLevel(int level) {
      this.level = Math.min(level, max);
    }

    int getMax() {
      return max;
    }

    void setMax(int max) {
      this.max = max;
    }
  }

  @Test
  void setterThatClampsByALaterProperty() {
    Gauge bean = new Gauge();
    bean.setMax(100);
    bean.setLevel(40);

    assertFails(new GaugeKey(bean), "Gauge.level", "what was set before");
  }

  @WritableBean(name = "LoweredKey")
  static class Lowered {
    private int max;
    private int level;

    int getMax() {
      return max;
    }

    void setMax(int max) {
      this.max = max;
    }

    int getLevel() {
      return level;
    }

    void setLevel(int level) {
      this.level = Math.min(level, max);
    }
  }

  @Test
  void setterThatClampsByAnEarlierProperty() {
    Lowered bean = new Lowered();
    bean.setMax(100);
    bean.setLevel(40);
    bean.setMax(10);

    assertFails(new LoweredKey(bean), "Lowered.level", "depends on max");
  }

  @WritableBean(name = "TrackedKey")
  static class Tracked {
    private boolean dirty;
    private String name;

    boolean getDirty() {
      return dirty;
    }

    void setDirty(boolean dirty) {
      this.dirty = dirty;
    }

    String getName() {
      return name;
    }

    void setName(String name) {
      this.name = name;
      dirty = true;
    }
  }

  @Test
  void setterThatRaisesAFlag() {
    Tracked bean = new Tracked();
    bean.setName("x");
    bean.setDirty(false);

    assertFails(new TrackedKey(bean), "Tracked.dirty", "another setter");
  }

  @WritableBean(name = "TaggedKey")
  static class Tagged {
    private Set<String> tags = new TreeSet<>(Set.of("default"));

    Set<String> getTags() {
      return tags;
    }

    void setTags(Set<String> tags) {
      Set<String> all = new TreeSet<>(this.tags);
      all.addAll(tags);
      this.tags = all;
    }
  }

  @Test
  void setterThatAddsToDefaults() {
    Tagged bean = new Tagged();
    bean.tags = Set.of("a");

    assertFails(new TaggedKey(bean), "Tagged.tags", "keeps or adds");
  }

  @WritableBean(name = "StubbornKey")
  static class Stubborn {
    private String name = "default";

    String getName() {
      return name;
    }

    void setName(String name) {
      if (name != null) {
        this.name = name;
      }
    }
  }

  @Test
  void setterThatIgnoresNull() {
    Stubborn bean = new Stubborn();
    bean.name = null;

    assertFails(new StubbornKey(bean), "Stubborn.name", "keeps or adds");
  }

  @WritableBean(name = "PairKey")
  static class Pair {
    private int low;
    private int high;

    int getLow() {
      return low;
    }

    void setLow(int low) {
      this.low = low;
    }

    int getHigh() {
      return high;
    }

    void setHigh(int high) {
      this.high = high;
    }

    Pair() {}

    Pair(int low, int high) {
      this.low = Math.min(low, high);
      this.high = Math.max(low, high);
    }
  }

  @Test
  void constructorThatSortsItsArguments() {
    Pair bean = new Pair();
    bean.setLow(9);
    bean.setHigh(1);

    assertFails(new PairKey(bean), "Pair.high", "depends on low");
  }

  @WritableBean(name = "TripKey")
  record Trip(@SortDesc List<Route> routes) {}

  @WritableBean(name = "RouteKey")
  static class Route {
    private String via;
    private String to;

    String getVia() {
      return via;
    }

    void setVia(String via) {
      this.via = via;
    }

    String getTo() {
      return to;
    }

    void setTo(String to) {
      this.to = to;
      via = null;
    }
  }

  @Test
  void nestedBeanIsCheckedPastHarmlessOnesAndInDescendingOrder() {
    List<Route> routes = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      routes.add(new Route());
    }
    for (Route route : routes) {
      assertThat(new TripKey(new Trip(List.of(route))).get().routes()).hasSize(1);
    }
    routes.get(0).setVia("Oslo");

    assertFails(new TripKey(new Trip(routes)), "Route.via", "another setter");
  }

  @WritableBean(name = "OpenKey")
  static class Open {
    boolean dirty;
    private String name;

    String getName() {
      return name;
    }

    void setName(String name) {
      this.name = name;
      dirty = true;
    }
  }

  @Test
  void visibleFieldIsExactWhateverASetterDoes() {
    Open bean = new Open();
    bean.setName("x");
    bean.dirty = false;

    assertThat(new OpenKey(bean).get()).usingRecursiveComparison().isEqualTo(bean);
  }

  @WritableBean(name = "NormalKey")
  static class Normal {
    private String name;
    private String note = "none";
    private int level;
    private List<String> list;
    private Set<String> tags;

    String getName() {
      return name;
    }

    void setName(String name) {
      if (name != null) {
        this.name = name.trim();
      }
    }

    String getNote() {
      return note;
    }

    void setNote(String note) {
      this.note = note == null ? "none" : note;
    }

    int getLevel() {
      return level;
    }

    void setLevel(int level) {
      this.level = Math.max(level, 0);
    }

    List<String> getList() {
      return list;
    }

    void setList(List<String> list) {
      this.list = list == null ? List.of() : List.copyOf(list);
    }

    Set<String> getTags() {
      return tags;
    }

    void setTags(Set<String> tags) {
      this.tags = new TreeSet<>(Set.of("all"));
      tags.forEach(tag -> this.tags.add(tag.toLowerCase(Locale.ROOT)));
    }
  }

  @Test
  void settersThatOnlyNormalizePass() {
    Normal bean = new Normal();
    bean.name = " a ";
    bean.note = null;
    bean.level = -3;
    bean.tags = Set.of("B");

    Normal back = new NormalKey(bean).get();

    assertThat(List.of(back.name, back.note, back.level, back.list, back.tags))
        .containsExactly("a", "none", 0, List.of(), Set.of("all", "b"));
  }

  private static void assertFails(BeanWritable<?> key, String property, String cause) {
    assertThatIllegalStateException()
        .isThrownBy(key::get)
        .withMessageStartingWith(property + " does not come back as it was stored")
        .withMessageContaining(cause);
  }
}
