package dev.keysmith.benchmarks.micro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.benchmarks.rows.Hit;
import dev.keysmith.benchmarks.rows.Shape;
import dev.keysmith.io.BeanWritable;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PeersTest {
  @ParameterizedTest
  @EnumSource
  void readsBackAndOrdersEveryShape(Contender peer) throws IOException {
    for (Shape shape : Shape.values()) {
      if (peer.carries(shape)) {
        assertThat(Checks.checked(peer, shape).bytesEach()).isPositive();
      }
    }
  }

  @Test
  void eachCaseHasItsOwnClassesAndSharesTheRuntime() throws ReflectiveOperationException {
    Case orders = new Case(Shape.ORDER, Pairs.RANDOM);
    Class<?> one = OwnClasses.batch(Contender.KEYSMITH, Operation.READ, orders).getClass();
    Class<?> other = OwnClasses.batch(Contender.KEYSMITH, Operation.READ, orders).getClass();

    assertThat(one).isNotEqualTo(other).isNotEqualTo(Batch.class);
    assertThat(one.getClassLoader().loadClass(BeanWritable.class.getName()))
        .isEqualTo(BeanWritable.class);
  }

  @Test
  void theCheckNoticesAWrongRow() throws IOException {
    Records records = new Records(Contender.EXPERT, Shape.URLS);
    records.rows[7] = new Hit("another", 1);
    assertThatThrownBy(() -> Checks.check(records, "It"))
        .hasMessage("It does not read back another\t1");
  }

  @Test
  void allocationIsNoticed() throws IOException {
    Records records = new Records(Contender.DESERIALIZING, Shape.URLS);
    assertThat(SizeCommand.allocated(records, i -> records.compare(records.sortOrder(), i, 0)))
        .isNotEqualTo("0");
  }
}
