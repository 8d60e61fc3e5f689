package dev.keysmith.tests.definitions;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.definitions.Generated.compareRaw;
import static java.lang.Integer.signum;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.keysmith.io.BeanWritable;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds random beans, compiled by the real processor, to the order, groups, partitions and round
 * trip that their annotations promise. For a longer run, set {@code keysmith.definitions} and
 * {@code keysmith.seed}.
 */
class RandomDefinitionsTest {
  private static final int COUNT = Integer.getInteger("keysmith.definitions", 200);
  private static final long SEED = Long.getLong("keysmith.seed", 1);
  private static final int BATCH = 200;

  /** What tells two beans apart. The test is worth little unless each is common. */
  private enum Difference {
    GROUP,
    ORDER_IN_GROUP,
    LAST_TIE_BREAK,
    NONE
  }

  private final Map<Difference, Integer> pairs = new EnumMap<>(Difference.class);

  @Test
  void generatedClassesAgreeWithTheOracle(@TempDir Path folder) throws IOException {
    int beans = 0;
    for (int done = 0; done < COUNT; done += BATCH) {
      long seed = SEED + done / BATCH;
      int size = Math.min(BATCH, COUNT - done);
      try (Batch batch = new Batch(seed, size, folder.resolve("seed" + seed))) {
        if (size == BATCH) {
          assertThat(batch.missingTypes()).isEmpty();
        }
        int regenerated = batch.assertSameFromClassFiles();
        assertThat(regenerated).isGreaterThanOrEqualTo(size);
        beans += regenerated;
        for (Batch.Case one : batch.cases) {
          try {
            check(one);
          } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("With keysmith.seed=" + seed + ":\n" + one.source, e);
          }
        }
      }
    }
    System.out.println(
        COUNT
            + " definitions, "
            + beans
            + " beans alike from class files; pairs by their difference: "
            + pairs);
    assertThat(pairs).containsOnlyKeys(Difference.values());
    assertThat(pairs.values()).allMatch(count -> count > COUNT);
  }

  private void check(Batch.Case one) throws IOException {
    Definition definition = one.definition;
    BeanWritable<Object> setAgain = one.generated.empty();
    BeanWritable<Object> readAgain = one.generated.empty();
    List<BeanWritable<Object>> keys = one.beans.stream().map(one.generated::holding).toList();
    for (int i = 0; i < keys.size(); i++) {
      Object bean = one.beans.get(i);
      byte[] record = bytesOf(keys.get(i));
      assertThat(bytesOf(setAgain.set(bean))).as("a reused Writable's bytes").isEqualTo(record);
      Object back = Generated.readInto(readAgain, record).get();
      assertEquals(0, definition.fullOrder().compare(bean, back), () -> "get: " + readAgain);
      checkGetters(definition, bean, readAgain);
      String heading =
          definition instanceof OneOfBean ? bean.getClass().getSimpleName() + "\t" : "";
      assertThat(readAgain.toString()).startsWith(heading);
      checkText(definition.columnsOf(bean), bean, readAgain.toString().substring(heading.length()));
      for (int j = 0; j < keys.size(); j++) {
        checkPair(one, bean, one.beans.get(j), readAgain, keys.get(j));
      }
    }
  }

  private void checkPair(
      Batch.Case one, Object a, Object b, BeanWritable<Object> x, BeanWritable<Object> y) {
    Definition oracle = one.definition;
    Generated generated = one.generated;
    int order = signum(oracle.fullOrder().compare(a, b));
    int group = signum(oracle.groups().compare(a, b));
    Supplier<String> pair = () -> "\n" + x + "\n" + y + "\n";
    assertEquals(order, signum(PlainShape.NATURAL.compare(x, y)), pair);
    assertEquals(order, signum(generated.sort().compare(x, y)), pair);
    assertEquals(order, signum(compareRaw(generated.sort(), bytesOf(x), bytesOf(y))), pair);
    assertEquals(order == 0, x.equals(y), pair);
    assertEquals(group, signum(generated.group().compare(x, y)), pair);
    assertEquals(group, signum(compareRaw(generated.group(), bytesOf(x), bytesOf(y))), pair);
    // Hashes of different partitions collide once in 2^32 pairs.
    assertEquals(oracle.partitions().compare(a, b) == 0, x.hashCode() == y.hashCode(), pair);
    if (a != b) {
      pairs.merge(difference(group, oracle.compare(a, b), order), 1, Integer::sum);
    }
  }

  private static Difference difference(int group, int beforeTieBreaks, int order) {
    if (group != 0) {
      return Difference.GROUP;
    }
    if (beforeTieBreaks != 0) {
      return Difference.ORDER_IN_GROUP;
    }
    return order != 0 ? Difference.LAST_TIE_BREAK : Difference.NONE;
  }

  private static void checkGetters(Definition definition, Object bean, Object key) {
    List<Member> immutable =
        definition.properties().stream().filter(member -> member.shape().isImmutable()).toList();
    assertThat(Arrays.stream(key.getClass().getDeclaredMethods()).map(Method::getName))
        .filteredOn(name -> name.matches("get.+"))
        .containsExactlyInAnyOrderElementsOf(
            immutable.stream().map(property -> "get" + property.capitalized()).toList());
    for (Member property : immutable) {
      Object got = Reflection.call(key, "get" + property.capitalized());
      assertEquals(
          0, property.shape().fullOrder().compare(property.of(bean), got), property.name());
    }
  }

  private static void checkText(List<Member> columns, Object bean, String line) {
    assertThat(line).doesNotContain("\n", "\r");
    String[] cells = line.split("\t", -1);
    assertEquals(Math.max(1, columns.size()), cells.length, line);
    for (int i = 0; i < columns.size(); i++) {
      Object value = columns.get(i).of(bean);
      String cell = cells[i];
      assertEquals(value == null, cell.equals("\\N"), line);
      Optional.ofNullable(value)
          .flatMap(columns.get(i).shape()::text)
          .ifPresent(text -> assertEquals(text, cell));
    }
  }
}
