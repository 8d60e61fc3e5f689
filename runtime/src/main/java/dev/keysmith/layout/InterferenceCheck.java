package dev.keysmith.layout;

import dev.keysmith.codec.Decoder;
import dev.keysmith.codec.Encoder;
import dev.keysmith.codec.StoredValue;
import dev.keysmith.codec.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Holds a decoded bean against its record, and tells normalizing from interference.
 *
 * <p>A property may differ from what was stored if it was only normalized, as by trimming. Then its
 * result depends on its own stored value alone. So each one that differs is tried again: with its
 * setter called last, with another value set before it, and with other values in the rest of the
 * bean. Any other result is a fault. A bean that matches its record is not tried at all.
 */
final class InterferenceCheck<T> {
  /**
   * Each property that is varied costs several beans, so a very wide bean varies only its first.
   */
  private static final int MOST_VARIED = 64;

  private final BeanLayout<T> layout;
  private final Property[] properties;
  private final Decoder start;
  private final @Nullable Configuration conf;
  private final StoredValue[] stored;
  private final StoredValue[] decoded;

  private InterferenceCheck(BeanLayout<T> layout, Property[] properties, Decoder start, T bean) {
    this.layout = layout;
    this.properties = properties;
    this.start = start;
    conf = start.conf();
    stored = valuesAt(start.copy());
    decoded = valuesOf(bean);
  }

  /** Returns the fault, if there is one, of a bean that was decoded from {@code start} on. */
  static <T> Optional<String> findFault(
      BeanLayout<T> layout, Property[] properties, Decoder start, T bean) {
    return attempt(() -> new InterferenceCheck<>(layout, properties, start, bean).findFault());
  }

  private @Nullable String findFault() {
    List<Integer> altered = alteredProperties();
    for (int index : altered) {
      if (differs(index, () -> set(build(stored), index, stored[index]))) {
        return fault(
            index, "another setter changes it, or its own setter depends on what was set before");
      }
      if (dependsOnFormerValue(index)) {
        return fault(index, "its setter keeps or adds to the value that was there");
      }
    }
    for (int other = 0;
        !altered.isEmpty() && other < Math.min(stored.length, MOST_VARIED);
        other++) {
      for (StoredValue value : otherValuesOf(other)) {
        StoredValue[] varied = with(other, value);
        Optional<StoredValue[]> result = attempt(() -> valuesOf(build(varied)));
        for (int index : altered) {
          if (index != other && result.isPresent() && !result.get()[index].equals(decoded[index])) {
            return fault(index, "what it becomes depends on " + properties[other].name);
          }
        }
      }
    }
    return null;
  }

  private List<Integer> alteredProperties() {
    List<Integer> altered = new ArrayList<>();
    for (int i = 0; i < stored.length; i++) {
      if (properties[i].column != Property.COMPUTED
          && !properties[i].codec.has(Trait.UNORDERED)
          && !stored[i].equals(decoded[i])) {
        altered.add(i);
      }
    }
    if (!altered.isEmpty()) {
      // Bytes prove nothing where one value has many, as with a salted cipher.
      StoredValue[] storedAgain = valuesAt(start.copy());
      altered.removeIf(index -> !stored[index].equals(storedAgain[index]));
    }
    return altered;
  }

  private boolean dependsOnFormerValue(int index) {
    for (StoredValue former : otherValuesOf(index)) {
      if (differs(index, () -> set(set(build(stored), index, former), index, stored[index]))) {
        return true;
      }
    }
    return attempt(() -> addsToDefaults(index)).orElse(false);
  }

  /** Whether a collection that is set to nothing keeps its defaults, and its other elements too. */
  private boolean addsToDefaults(int index) {
    StoredValue empty = valueFor(index, OtherValues.emptied(decoded[index].get(conf)));
    StoredValue defaults = valuesOf(build(with(index, empty)))[index];
    return OtherValues.hasElements(defaults.get(conf))
        && !defaults.equals(valuesOf(set(build(stored), index, empty))[index]);
  }

  private Set<StoredValue> otherValuesOf(int index) {
    Set<StoredValue> values = new LinkedHashSet<>();
    if (properties[index].column == Property.COMPUTED) {
      return values;
    }
    Object original = stored[index].get(conf);
    values.add(decoded[index]);
    for (Object value : OtherValues.like(original != null ? original : decoded[index].get(conf))) {
      attempt(() -> valueFor(index, value)).ifPresent(values::add);
    }
    if (original == null) {
      attempt(() -> valueFor(index, OtherValues.enlarged(decoded[index].get(conf))))
          .ifPresent(values::add);
    }
    values.remove(stored[index]);
    return values;
  }

  private boolean differs(int index, Supplier<T> trial) {
    return attempt(() -> !valuesOf(trial.get())[index].equals(decoded[index])).orElse(false);
  }

  /** A trial that throws shows nothing: a bean may refuse a made-up value, or lack the setter. */
  private static <V> Optional<V> attempt(Supplier<@Nullable V> trial) {
    try {
      return Optional.ofNullable(trial.get());
    } catch (RuntimeException | AssertionError refused) {
      return Optional.empty();
    }
  }

  private T set(T bean, int index, StoredValue value) {
    Object argument = value.get(conf);
    T result = layout.callSetter(bean, index, argument);
    return layout.holder(bean, result, index, argument);
  }

  private T build(StoredValue[] values) {
    Encoder out = new Encoder();
    out.begin(new byte[0]);
    for (StoredValue value : values) {
      value.writeTo(out, conf);
    }
    return layout.decode(open(out, out.finish(layout.tag())));
  }

  private StoredValue[] with(int index, StoredValue value) {
    StoredValue[] values = stored.clone();
    values[index] = value;
    return values;
  }

  private StoredValue valueFor(int index, @Nullable Object value) {
    return new StoredValue(properties[index].codec, value);
  }

  private StoredValue[] valuesOf(T bean) {
    Encoder out = new Encoder();
    return valuesAt(open(out, layout.encodeRecord(bean, new byte[0], out)));
  }

  private Decoder open(Encoder out, int at) {
    // With spare bytes at the end, into which decoders may look.
    return Decoder.open(Arrays.copyOf(out.bytes(), out.end() + Long.BYTES), at, conf);
  }

  private StoredValue[] valuesAt(Decoder in) {
    StoredValue[] values = new StoredValue[properties.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = StoredValue.read(properties[i].codec, in);
    }
    return values;
  }

  private String fault(int index, String cause) {
    return layout.label(properties[index])
        + " does not come back as it was stored, because "
        + cause
        + ". ";
  }
}
