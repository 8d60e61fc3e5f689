package dev.keysmith.tests.faithful;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.GroupBy;
import dev.keysmith.WritableBean;
import dev.keysmith.tests.definitions.Compilation;
import dev.keysmith.tests.definitions.Generated;
import dev.keysmith.tests.definitions.Reflection;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.io.ObjectWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A nested {@code Configurable} Writable gets what it would get as a key or value of its own. */
class ConfigurableTest {
  static class Measure extends Configured implements Writable {
    String unit;

    @Override
    public void write(DataOutput out) {}

    @Override
    public void readFields(DataInput in) {
      unit = getConf().get("unit");
    }
  }

  @WritableBean
  static class Gauge {
    final Measure inPlace = new Measure();
    List<Measure> listed = List.of(new Measure());
  }

  @WritableBean(name = "StationKey")
  record Station(@GroupBy String conf, Gauge gauge) {}

  @WritableBean(name = "ParcelKey")
  record Parcel(ObjectWritable content) {}

  private final Configuration conf = new Configuration(false);

  @Test
  void hadoopsConfigurationReachesEveryDepthAndCopies() throws IOException {
    conf.set("unit", "knots");
    StationKey read =
        throughHadoop(new StationKey(new Station("c", new Gauge())), StationKey.class);

    Gauge gauge = read.copy().get().gauge();
    assertThat(gauge.inPlace.unit).isEqualTo("knots");
    assertThat(gauge.listed.get(0).unit).isEqualTo("knots");
    assertThat(read.toString()).startsWith("c\t");
  }

  @Test
  void missingConfigurationIsNamedAndItsAdviceWorks() {
    StationKey key = new StationKey(new Station("c", new Gauge()));
    assertThatThrownBy(key::get).hasMessageContaining("was given no configuration: call setConf");

    conf.set("unit", "knots");
    key.setConf(conf);
    assertThat(key.get().gauge().inPlace.unit).isEqualTo("knots");
  }

  /** As under {@code hadoop jar}, where only a child of Hadoop's loader sees the job's classes. */
  @Test
  void objectWritableFindsTheJobsClasses(@TempDir Path folder) throws IOException {
    try (URLClassLoader jobJar =
        Compilation.compile(Map.of("job", "enum Colour { RED }"), folder)) {
      Object red = Reflection.load(jobJar, "job.Colour").getEnumConstants()[0];
      ParcelKey key = new ParcelKey(new Parcel(new ObjectWritable(red)));
      conf.setClassLoader(jobJar);
      assertThat(throughHadoop(key, ParcelKey.class).get().content().get()).isSameAs(red);

      ClassLoader former = Thread.currentThread().getContextClassLoader();
      Thread.currentThread().setContextClassLoader(jobJar);
      try {
        assertThat(key.get().content().get()).isSameAs(red);
      } finally {
        Thread.currentThread().setContextClassLoader(former);
      }
    }
  }

  private <W extends Writable> W throughHadoop(W key, Class<W> type) throws IOException {
    Deserializer<W> deserializer = new SerializationFactory(conf).getDeserializer(type);
    deserializer.open(new ByteArrayInputStream(Generated.bytesOf(key)));
    return deserializer.deserialize(null);
  }
}
