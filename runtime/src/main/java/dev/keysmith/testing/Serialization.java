package dev.keysmith.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;

/** Turns objects into bytes and back, with the serializers that a job is configured with. */
final class Serialization {
  private final SerializationFactory factory;

  Serialization(Configuration conf) {
    factory = new SerializationFactory(conf);
  }

  /** Refuses a subclass too, as Hadoop's map task does. */
  static void requireClass(Class<?> declared, Object actual, String role) {
    if (actual.getClass() != declared) {
      throw new IllegalArgumentException(
          String.format(
              "%s class is %s, but it was given a %s.",
              role, declared.getName(), actual.getClass().getName()));
    }
  }

  boolean accepts(Class<?> type) {
    return factory.getSerialization(type) != null;
  }

  <T> byte[] write(T object) {
    Class<T> type = classOf(object);
    if (!accepts(type)) {
      throw new IllegalArgumentException(
          type.getName() + " is no Writable, and io.serializations has no serializer for it.");
    }
    DataOutputBuffer out = new DataOutputBuffer();
    Serializer<T> serializer = factory.getSerializer(type);
    try {
      serializer.open(out);
      serializer.serialize(object);
      serializer.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Arrays.copyOf(out.getData(), out.getLength());
  }

  <T> T read(Class<T> type, byte[] bytes) {
    DataInputBuffer in = new DataInputBuffer();
    in.reset(bytes, bytes.length);
    Deserializer<T> deserializer = factory.getDeserializer(type);
    try {
      deserializer.open(in);
      return deserializer.deserialize(null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @SuppressWarnings("unchecked") // It is used only to write and read that very object.
  static <T> Class<T> classOf(T object) {
    return (Class<T>) object.getClass();
  }
}
