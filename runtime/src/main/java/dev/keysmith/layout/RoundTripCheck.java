package dev.keysmith.layout;

import dev.keysmith.codec.Decoder;
import dev.keysmith.codec.Encoder;
import dev.keysmith.codec.Trait;
import dev.keysmith.format.Header;
import java.util.Arrays;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Finds a constructor, accessor or adapter that alters values, which the processor cannot see.
 *
 * <p>A bean that has just been decoded is stored and decoded once more, and must stay as it is. A
 * setter that trims may rightly change a stored value, but only once, while one that adds or
 * multiplies changes it each time.
 */
final class RoundTripCheck<T> {
  private final BeanLayout<T> layout;
  private final Property[] properties;

  RoundTripCheck(BeanLayout<T> layout, Property[] properties) {
    this.layout = layout;
    this.properties = properties;
  }

  Optional<String> findFault(T decoded, @Nullable Configuration conf) {
    try {
      return alteredProperty(decoded, conf)
          .map(
              property ->
                  layout.label(property)
                      + " changes each time the bean is stored and read, so get cannot return what was set. ");
    } catch (RuntimeException e) {
      // A bean need not be storable again: a computed key may use a transient field, for one.
      return Optional.empty();
    }
  }

  private Optional<Property> alteredProperty(T bean, @Nullable Configuration conf) {
    byte[] record = recordOf(bean);
    byte[][] before = valuesOf(record);
    byte[][] repeated = valuesOf(recordOf(bean));
    byte[][] after = valuesOf(recordOf(layout.decode(Decoder.open(record, 0, conf))));
    for (int i = 0; i < properties.length; i++) {
      // Bytes prove nothing where one value has many, as with a MapWritable or a salted cipher.
      boolean comparable =
          properties[i].column != Property.COMPUTED
              && !properties[i].codec.has(Trait.UNORDERED)
              && Arrays.equals(before[i], repeated[i]);
      if (comparable && !Arrays.equals(before[i], after[i])) {
        return Optional.of(properties[i]);
      }
    }
    return Optional.empty();
  }

  private byte[] recordOf(T bean) {
    Encoder out = new Encoder();
    int start = layout.encodeRecord(bean, new byte[0], out);
    // With the spare bytes at the end, into which decoders may look.
    return Arrays.copyOfRange(out.bytes(), start, out.end() + Long.BYTES);
  }

  /** Each property's bytes in the body. */
  private byte[][] valuesOf(byte[] record) {
    byte[][] values = new byte[properties.length][];
    int from = Header.size(record, 0);
    int end = from + Header.payloadLength(record, 0);
    for (int i = 0; i < values.length; i++) {
      int to = properties[i].codec.skip(record, from, end, 0);
      values[i] = Arrays.copyOfRange(record, from, to);
      from = to;
    }
    return values;
  }
}
