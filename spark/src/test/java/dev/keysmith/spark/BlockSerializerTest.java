package dev.keysmith.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Spark's iterator ends at an EOFException, so a stream that is cut short must throw another. */
class BlockSerializerTest {
  private static final byte[] TWO_BLOCKS = {0, 0, 0, 1, 7, 0, 0, 0, 3, 7, 7, 7};

  private static int count(byte[] stream, int length) {
    return new BlockSerializer()
        .newInstance()
        .deserializeStream(new ByteArrayInputStream(stream, 0, length))
        .asKeyValueIterator()
        .size();
  }

  @Test
  void aStreamMayEndOnlyBetweenBlocks() {
    assertThat(count(TWO_BLOCKS, 5)).isEqualTo(1);
    assertThat(count(TWO_BLOCKS, TWO_BLOCKS.length)).isEqualTo(2);
    for (int length = 6; length < TWO_BLOCKS.length; length++) {
      int cut = length;
      assertThatThrownBy(() -> count(TWO_BLOCKS, cut))
          .isExactlyInstanceOf(IOException.class)
          .hasMessageContaining("ends inside a block");
    }
  }

  @Test
  void anImpossibleLengthIsRefusedBeforeItIsAllocated() {
    assertThatThrownBy(() -> count(new byte[] {127, 0, 0, 0}, 4))
        .hasMessageContaining("no possible length");
  }
}
