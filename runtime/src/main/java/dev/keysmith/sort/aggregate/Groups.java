package dev.keysmith.sort.aggregate;

import dev.keysmith.codec.Decoder;
import dev.keysmith.codec.Encoder;
import dev.keysmith.codec.RawValue;
import dev.keysmith.codec.Trait;
import dev.keysmith.codec.UntypedCodec;
import dev.keysmith.format.Header;
import dev.keysmith.format.Words;
import dev.keysmith.layout.Layout;
import dev.keysmith.layout.Property;
import dev.keysmith.layout.Property.Aggregate;
import dev.keysmith.sort.engine.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Merges records into groups, and writes each group as a record again. It builds no bean. An {@code
 * int group} is an offset in the {@link Arena}. There lie the group's partition, the length of its
 * group bytes, a slot for each accumulator, and the group bytes.
 */
final class Groups {
  private static final int PARTITION = 0;
  private static final int GROUP_LENGTH = 4;
  private static final int FIRST_SLOT = 8;

  private static final int PARTS_FOR_GROWTH = 32;

  private final int tag;
  private final int roomToGrow;
  private final Arena arena;
  private final RawValue value;
  private final Accumulator[] accumulators;

  /**
   * Whether the rows of a group can spell it differently, as "Tea" and "tea" under {@code
   * IgnoreCase}. The first accumulator then keeps the spelling that sorts first.
   */
  private final boolean hasSpellings;

  private final int groupBytesAt;
  private final Encoder out = new Encoder();
  private final KeyRow written = new KeyRow();
  private boolean hasMoreSubtotals;

  Groups(Layout<?> layout, int memory) {
    tag = layout.tag();
    arena = new Arena(memory);
    roomToGrow = memory / PARTS_FOR_GROWTH;
    value = new RawValue(layout);
    UntypedCodec[] group =
        layout.properties().stream()
            .filter(property -> property.aggregate == Aggregate.NONE)
            .map(property -> property.codec)
            .toArray(UntypedCodec[]::new);
    hasSpellings = Arrays.stream(group).anyMatch(codec -> codec.has(Trait.TAIL));
    List<Accumulator> all = new ArrayList<>();
    if (hasSpellings) {
      all.add(new Extreme(arena, value, Extreme.SMALLEST, group));
    }
    for (Property property : layout.properties()) {
      if (property.aggregate == Aggregate.SUM) {
        String label = layout.type().getSimpleName() + "." + property.name;
        all.add(Sums.of(property.codec, arena, label));
      } else if (property.aggregate != Aggregate.NONE) {
        int direction = property.aggregate == Aggregate.MIN ? Extreme.SMALLEST : Extreme.LARGEST;
        all.add(new Extreme(arena, value, direction, property.codec));
      }
    }
    accumulators = all.toArray(new Accumulator[0]);
    groupBytesAt = FIRST_SLOT + all.stream().mapToInt(each -> each.slotSize).sum();
  }

  /** Whether the memory is sure to hold what this record adds to its group. */
  boolean canMerge(byte[] key, int at) {
    return arena.hasRoom(mostBytesFor(key, at));
  }

  /** Whether there is room for a new group too. The groups that there are keep some to grow in. */
  boolean canBegin(byte[] key, int at) {
    return arena.hasRoom(mostBytesFor(key, at) + roomToGrow);
  }

  private long mostBytesFor(byte[] key, int at) {
    // Its group is kept once or twice, its values with half to spare, and zeros in place of a tail.
    return groupBytesAt + 4L * Header.payloadLength(key, at);
  }

  /** Reads from a group's first two cache lines, and returns a number that means nothing. */
  int touch(int group) {
    byte[] bytes = arena.bytes;
    return bytes[group] + bytes[Math.min(group + groupBytesAt + Long.BYTES, bytes.length - 1)];
  }

  /** Makes a group for this record, with nothing in it yet. */
  int begin(byte[] key, int at, int partition) {
    int length = Header.groupLength(key, at);
    int group = arena.allocate(groupBytesAt + length);
    arena.setInt(group + PARTITION, partition);
    arena.setInt(group + GROUP_LENGTH, length);
    System.arraycopy(key, at + Header.size(key, at), arena.bytes, group + groupBytesAt, length);
    return group;
  }

  boolean hasGroupBytes(int group, byte[] bytes, int at, int length) {
    return arena.getInt(group + GROUP_LENGTH) == length
        && Words.compare(bytes, at, length, arena.bytes, group + groupBytesAt, length) == 0;
  }

  int partitionOf(int group) {
    return arena.getInt(group + PARTITION);
  }

  /** Merges a record into its group. */
  void add(int group, byte[] key, int at) {
    Decoder in = value.open(key, at);
    if (!hasSpellings) {
      RawValue.skip(Header.groupLength(key, at), in);
    }
    int slot = group + FIRST_SLOT;
    for (Accumulator accumulator : accumulators) {
      accumulator.add(in, slot);
      slot += accumulator.slotSize;
    }
  }

  /** The group's total, which is good until the next is written. */
  Row total(int group) {
    return write(group, true);
  }

  /** Takes a subtotal out of the group. Call it again while {@link #hasMoreSubtotals}. */
  Row subtotal(int group) {
    return write(group, false);
  }

  boolean hasMoreSubtotals() {
    return hasMoreSubtotals;
  }

  private Row write(int group, boolean isTotal) {
    out.begin(out.bytes());
    if (!hasSpellings) {
      RawValue.write(arena.bytes, group + groupBytesAt, arena.getInt(group + GROUP_LENGTH), 0, out);
      out.endGroup();
    }
    hasMoreSubtotals = false;
    int slot = group + FIRST_SLOT;
    for (int i = 0; i < accumulators.length; slot += accumulators[i++].slotSize) {
      if (isTotal) {
        accumulators[i].writeTotal(slot, out);
      } else {
        hasMoreSubtotals |= accumulators[i].writeSubtotal(slot, out);
      }
      if (hasSpellings && i == 0) {
        out.endGroup();
      }
    }
    int at = out.finish(tag);
    return written.set(out.bytes(), at);
  }

  /** Forgets all groups. */
  void clear() {
    arena.clear();
  }
}
