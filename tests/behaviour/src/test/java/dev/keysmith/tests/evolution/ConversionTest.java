package dev.keysmith.tests.evolution;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.definitions.Generated.readInto;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.keysmith.Adapter;
import dev.keysmith.GroupBy;
import dev.keysmith.Since;
import dev.keysmith.SortDesc;
import dev.keysmith.Upgrade;
import dev.keysmith.Via;
import dev.keysmith.WritableBean;
import dev.keysmith.io.BeanWritable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.io.Writable;
import org.junit.jupiter.api.Test;

/** What one former record becomes, however it arrives. */
class ConversionTest {
  static <T> T convert(Writable old, BeanWritable<T> current) throws IOException {
    return readInto(current, bytesOf(old)).get();
  }

  @WritableBean(name = "NamedKey")
  record Named(@GroupBy String name) {}

  static final class AsText implements Adapter<Long, String> {
    @Override
    public String store(Long number) {
      return number.toString();
    }

    @Override
    public Long load(String text) {
      return Long.valueOf(text);
    }
  }

  @WritableBean(name = "GrownKey")
  static final class Grown {
    @Since(2)
    byte small = 1;

    @Since(2)
    float ratio = 1;

    @Since(2)
    @Via(AsText.class)
    long adapted = 1;

    @Since(2)
    Optional<String> optional = Optional.of("initial");

    private List<String> list = List.of("initial");
    @GroupBy String name;

    @Since(2)
    List<String> getList() {
      return list;
    }

    void setList(List<String> list) {
      this.list = list;
    }
  }

  @Test
  void addedPropertiesAreNullZeroOrEmptyWhateverTheirInitializers() throws IOException {
    Grown grown = convert(new NamedKey(new Named("a")), new GrownKey());

    assertThat(grown)
        .extracting("name", "small", "ratio", "adapted", "optional", "list")
        .containsExactly("a", (byte) 0, 0f, 0L, Optional.empty(), null);
  }

  @WritableBean(name = "OldShelfKey")
  record OldShelf(List<ItemV1> items) {
    @SortDesc
    ItemV1 first() {
      return items.get(0);
    }
  }

  @WritableBean(name = "ShelfKey")
  record Shelf(List<Item> items) {
    @SortDesc
    Item first() {
      return items.get(0);
    }
  }

  @Test
  void aComputedKeyThatIsAChangedBeanIsEvaluatedAnew() throws IOException {
    byte[] old = bytesOf(new OldShelfKey(new OldShelf(List.of(new ItemV1("tea", 150)))));

    assertThat(readInto(new ShelfKey(), old))
        .isEqualTo(new ShelfKey(new Shelf(List.of(new Item("tea", new BigDecimal("1.50"))))));
  }

  enum OldSize {
    SMALL,
    LARGE
  }

  enum Size {
    SMALL,
    MEDIUM,
    LARGE
  }

  @WritableBean(name = "OldShirtKey")
  record OldShirt(OldSize size) {}

  @WritableBean(name = "ShirtKey", version = 2)
  record Shirt(Size size) {
    @Upgrade
    static Shirt from(OldShirt old) {
      return new Shirt(Size.valueOf(old.size().name()));
    }

    @Upgrade
    static Shirt from(Named old) {
      if (old.name().equals("cut short")) {
        throw new UncheckedIOException(new EOFException());
      }
      return old.name().isEmpty() ? null : new Shirt(Size.valueOf(old.name()));
    }
  }

  @Test
  void aRaisedVersionCoversMovedConstantsAndABeanMayHaveSeveralUpgrades() throws IOException {
    assertThat(convert(new OldShirtKey(new OldShirt(OldSize.LARGE)), new ShirtKey()))
        .isEqualTo(new Shirt(Size.LARGE));
    assertThat(convert(new NamedKey(new Named("MEDIUM")), new ShirtKey()))
        .isEqualTo(new Shirt(Size.MEDIUM));
  }

  @Test
  void aFailingUpgradeNamesItselfAndTheLayout() {
    ShirtKey key = new ShirtKey(new Shirt(Size.SMALL));

    assertThatThrownBy(() -> convert(new NamedKey(new Named("HUGE")), key))
        .hasMessageMatching(
            "@Upgrade Shirt.from\\(Named\\) threw .*HUGE.* layout [0-9a-f]{6} \\(Shirt as Named\\).")
        .hasCauseInstanceOf(IllegalArgumentException.class);
    assertThat(key).hasToString("ShirtKey (holds nothing)");
    assertThatThrownBy(() -> convert(new NamedKey(new Named("")), key))
        .hasMessageContainingAll("Shirt.from(Named) returned null", "(Shirt as Named)");
    // MapFile would take an EOFException for the end of the file.
    assertThatThrownBy(() -> convert(new NamedKey(new Named("cut short")), key))
        .isExactlyInstanceOf(IOException.class);
  }

  @WritableBean(name = "StrictKey")
  record Strict(@GroupBy String name, @Since(2) String note) {
    Strict {
      Objects.requireNonNull(note, "note");
    }
  }

  @Test
  void aConstructorThatRefusesTheNullIsNamed() {
    assertThatThrownBy(() -> convert(new NamedKey(new Named("a")), new StrictKey()))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll(
            "Strict cannot be built", "must accept null", "(Strict at revision 1)");
  }

  @WritableBean(
      name = "OldPetKey",
      subtypes = {Cat.class, Dog.class})
  interface OldPet {}

  @WritableBean(
      name = "PetKey",
      subtypes = {Dog.class, Cat.class})
  interface Pet {
    @Upgrade
    static Pet from(OldPet old) {
      return (Pet) old;
    }
  }

  @WritableBean
  record Cat(int lives) implements OldPet, Pet {}

  @WritableBean
  record Dog(String name) implements OldPet, Pet {}

  @Test
  void anInterfaceUpgradesToAnotherListOfSubtypes() throws IOException {
    assertThat(readInto(new PetKey(), bytesOf(new OldPetKey(new Cat(9)))))
        .isEqualTo(new PetKey(new Cat(9)));
    assertThat(convert(new OldPetKey(new Dog("Rex")), new PetKey())).isEqualTo(new Dog("Rex"));
  }

  @WritableBean
  record Title(String title) {
    @Upgrade
    static Title from(ItemV1 old) {
      return new Title(old.name());
    }
  }

  @WritableBean(name = "OldTitlesKey")
  record OldTitles(Set<ItemV1> all) {}

  @WritableBean(name = "TitlesKey")
  record Titles(Set<Title> all) {}

  @Test
  void aSetWhoseElementsBecomeEqualIsRefused() {
    OldTitles old = new OldTitles(Set.of(new ItemV1("tea", 1), new ItemV1("tea", 2)));

    assertThatThrownBy(() -> convert(new OldTitlesKey(old), new TitlesKey()))
        .hasMessageContaining("If an @Upgrade or a constructor makes them equal");
  }

  @Test
  void anUnknownLayoutSaysWhichAnnotationToAdd() {
    assertThatThrownBy(() -> convert(new NamedKey(new Named("a")), new VisitWritable()))
        .hasMessageContainingAll("only added, mark them with @Since", "add an @Upgrade method");
  }

  @Test
  void kryoConvertsAFormerRecordAndRefusesAnUnknownOne() {
    Kryo kryo = new Kryo();
    Output out = new Output(64);
    kryo.writeObject(out, new ItemV1Writable(new ItemV1("tea", 150)));
    ItemWritable current = new ItemWritable(new Item("tea", new BigDecimal("1.50")));

    assertThat(kryo.readObject(new Input(out.toBytes()), ItemWritable.class)).isEqualTo(current);
    assertThat(kryo.readObject(new Input(out.toBytes()), ItemWritable.class))
        .hasSameHashCodeAs(current);
    assertThat(bytesOf(kryo.copy(kryo.readObject(new Input(out.toBytes()), ItemWritable.class))))
        .isEqualTo(bytesOf(current));
    assertThatThrownBy(() -> kryo.readObject(new Input(out.toBytes()), VisitWritable.class).get())
        .hasMessageContaining("another layout");
  }

  @Test
  void javaSerializationConverts() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      new ItemV1Writable(new ItemV1("tea", 150)).writeExternal(out);
    }
    ItemWritable read = new ItemWritable();
    read.readExternal(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())));

    assertThat(read.get()).isEqualTo(new Item("tea", new BigDecimal("1.50")));
  }
}
