package dev.keysmith.tests.faithful;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.keysmith.WritableBean;
import dev.keysmith.io.BeanWritable;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Whatever a setter returns, {@code get} gives the bean that holds the value, or fails. */
class SetterResultsTest {
  @WritableBean(name = "NothingKey")
  static class Nothing {
    private int size;

    int getSize() {
      return size;
    }

    Nothing setSize(int size) {
      this.size = size;
      return null;
    }
  }

  @Test
  void nullResultIsPassedOver() {
    Nothing bean = new Nothing();
    bean.setSize(1);

    assertThat(new NothingKey(bean).get().getSize()).isEqualTo(1);
  }

  @WritableBean(name = "UndoKey")
  static class Undo {
    private int size;
    private String name;

    int getSize() {
      return size;
    }

    Undo setSize(int size) {
      Undo undo = new Undo();
      undo.size = this.size;
      this.size = size;
      return undo;
    }

    String getName() {
      return name;
    }

    Undo setName(String name) {
      Undo undo = new Undo();
      undo.name = this.name;
      this.name = name.trim();
      return undo;
    }
  }

  @Test
  void undoCopyIsPassedOver() {
    for (String name : List.of("a", " a ")) {
      for (int size : new int[] {0, 1}) {
        Undo bean = new Undo();
        bean.size = size;
        bean.name = name;

        Undo back = new UndoKey(bean).get();

        assertThat(List.of(back.size, back.name)).containsExactly(size, "a");
      }
    }
  }

  @WritableBean(name = "TidyCopyKey")
  static class TidyCopy {
    private List<String> tags;

    List<String> tags() {
      return List.copyOf(tags);
    }

    TidyCopy tags(List<String> tags) {
      TidyCopy copy = new TidyCopy();
      copy.tags = tags.stream().map(String::trim).toList();
      return copy;
    }
  }

  @Test
  void copyThatNormalizesIsTaken() {
    TidyCopy bean = new TidyCopy();
    bean.tags = List.of(" a ");

    assertThat(new TidyCopyKey(bean).get().tags()).containsExactly("a");
  }

  @WritableBean(name = "FormerKey")
  static class Former {
    private int size;
    private String name;

    int getSize() {
      return size;
    }

    int size(int size) {
      int former = this.size;
      this.size = size;
      return former;
    }

    String getName() {
      return name;
    }

    void setname(String name) {
      this.name = name;
    }
  }

  @Test
  void oddSettersServeIfTheyKeepTheValue() {
    Former bean = new Former();
    bean.size(2);
    bean.setname("n");

    assertThat(new FormerKey(bean).get()).usingRecursiveComparison().isEqualTo(bean);
  }

  @WritableBean(name = "WrappedKey")
  static class Wrapped {
    private int size;

    int getSize() {
      return size;
    }

    Optional<Wrapped> setSize(int size) {
      Wrapped copy = new Wrapped();
      copy.size = size;
      return Optional.of(copy);
    }
  }

  @WritableBean(name = "SeededKey")
  static class Seeded {
    private int up;

    int getUp() {
      return up;
    }

    void setup(int unusedSeed) {}
  }

  @WritableBean(name = "SumKey")
  static class Sum {
    private int total;

    int getTotal() {
      return total;
    }

    int total(int extra) {
      return total + extra;
    }
  }

  @Test
  void methodThatIsNoSetterFailsHoweverLateItShows() {
    Wrapped wrapped = new Wrapped();
    Seeded seeded = new Seeded();
    Sum sum = new Sum();
    for (int i = 0; i < 100; i++) {
      assertThat(new SeededKey(seeded).get().up).isZero();
    }
    wrapped.size = 1;
    seeded.up = 5;
    sum.total = 3;

    assertFails(
        new WrappedKey(wrapped), "Wrapped.size does not hold the value that setSize was given");
    assertFails(new SeededKey(seeded), "Seeded.up does not hold the value that setup was given");
    assertFails(new SumKey(sum), "Sum.total does not hold the value that total was given");
  }

  @WritableBean(name = "AdvisedKey")
  static class Advised {
    private int up;

    int getUp() {
      return up;
    }

    void setUp(int up) {
      this.up = up;
    }

    void setup(int unusedSeed) {}
  }

  @Test
  void realSetterIsPreferred() {
    Advised bean = new Advised();
    bean.setUp(5);

    assertThat(new AdvisedKey(bean).get().getUp()).isEqualTo(5);
  }

  private static void assertFails(BeanWritable<?> key, String start) {
    assertThatIllegalStateException().isThrownBy(key::get).withMessageStartingWith(start);
  }
}
