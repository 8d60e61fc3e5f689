package dev.keysmith.codec;

import java.util.AbstractMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A map's entry: its key, then its value. The entry itself is never null. */
final class EntryCodec<K, V> extends Codec<Map.Entry<K, V>> {
  private final Codec<K> key;
  private final Codec<V> value;

  EntryCodec(Codec<K> key, Codec<V> value) {
    super(key.description + "," + value.description);
    this.key = key;
    this.value = value;
  }

  @Override
  public String describe(Function<UntypedCodec, String> beans) {
    return key.describe(beans) + "," + value.describe(beans);
  }

  @Override
  public void write(Map.@Nullable Entry<K, V> entry, Encoder out) {
    key.write(Objects.requireNonNull(entry).getKey(), out);
    value.write(entry.getValue(), out);
  }

  @Override
  public Map.Entry<K, V> read(Decoder in) {
    return new AbstractMap.SimpleImmutableEntry<>(key.read(in), value.read(in));
  }

  @Override
  public int skip(byte[] bytes, int at, int end, int mask) {
    int valueAt = key.skip(bytes, at, end, mask);
    return valueAt == FORMER ? FORMER : value.skip(bytes, valueAt, end, mask);
  }

  @Override
  public void skip(Decoder in) {
    key.skip(in);
    value.skip(in);
  }

  @Override
  public String print(Decoder in) {
    return key.print(in) + "=" + value.print(in);
  }

  @Override
  public boolean has(Trait trait) {
    return key.has(trait) || value.has(trait);
  }
}
