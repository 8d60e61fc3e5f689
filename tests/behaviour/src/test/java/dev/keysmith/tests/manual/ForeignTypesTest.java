package dev.keysmith.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import dev.keysmith.Adapter;
import dev.keysmith.GroupBy;
import dev.keysmith.SortAsc;
import dev.keysmith.SortDesc;
import dev.keysmith.Via;
import dev.keysmith.WritableBean;
import dev.keysmith.testing.ReducerInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.avro.message.BinaryMessageDecoder;
import org.apache.avro.message.BinaryMessageEncoder;
import org.apache.hadoop.mapreduce.JobID;
import org.junit.jupiter.api.Test;

/** The manual's recipes for other libraries' classes, run against those libraries. */
class ForeignTypesTest {
  private static final Schema USER =
      SchemaBuilder.record("User").fields().requiredString("name").optionalInt("age").endRecord();

  static final class UserAdapter implements Adapter<GenericRecord, ByteBuffer> {
    private final BinaryMessageEncoder<GenericRecord> encoder =
        new BinaryMessageEncoder<>(GenericData.get(), USER);
    private final BinaryMessageDecoder<GenericRecord> decoder =
        new BinaryMessageDecoder<>(GenericData.get(), USER);

    @Override
    public ByteBuffer store(GenericRecord user) {
      if (!user.getSchema().equals(USER)) {
        throw new IllegalArgumentException("Not a User: " + user.getSchema());
      }
      try {
        return encoder.encode(user);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public GenericRecord load(ByteBuffer bytes) {
      try {
        return decoder.decode(bytes);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @WritableBean
  record Login(@Via(UserAdapter.class) GenericRecord user, @SortAsc long time) {
    @GroupBy
    String name() {
      return user.get("name").toString();
    }
  }

  static final class StructAdapter implements Adapter<Struct, byte[]> {
    @Override
    public byte[] store(Struct message) {
      return message.toByteArray();
    }

    @Override
    public Struct load(byte[] bytes) {
      try {
        return Struct.parseFrom(bytes);
      } catch (InvalidProtocolBufferException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @WritableBean
  record Event(@GroupBy String source, @Via(StructAdapter.class) Struct details) {}

  @WritableBean
  record Attempt(JobID job, @SortDesc long finished) {
    @GroupBy
    String tracker() {
      return job.getJtIdentifier();
    }

    @GroupBy
    int number() {
      return job.getId();
    }
  }

  @Test
  void avroFieldIsCarriedAndGroupedByName() {
    Login late = new Login(user("zoe", 30), 2);
    Login early = new Login(user("zoe", null), 1);
    Login other = new Login(user("annabel", 41), 3);

    assertThat(
            ReducerInput.of(ForeignTypesTest_LoginWritable.class, List.of(late, early, other))
                .groups())
        .containsExactly(List.of(other), List.of(early, late));
  }

  @Test
  void avroRecordOfAnotherSchemaIsRefused() {
    Schema wider =
        SchemaBuilder.record("User")
            .fields()
            .requiredString("name")
            .optionalInt("age")
            .optionalString("city")
            .endRecord();
    GenericRecord user = new GenericRecordBuilder(wider).set("name", "zoe").build();

    assertThatThrownBy(() -> new ForeignTypesTest_LoginWritable(new Login(user, 1)))
        .hasStackTraceContaining("Not a User");
  }

  @Test
  void equalProtobufMessagesMayHaveUnequalBytesAndStillShareAGroup() {
    Value yes = Value.newBuilder().setBoolValue(true).build();
    Event ab =
        new Event("web", Struct.newBuilder().putFields("a", yes).putFields("b", yes).build());
    Event ba =
        new Event("web", Struct.newBuilder().putFields("b", yes).putFields("a", yes).build());
    Event empty = new Event("app", Struct.getDefaultInstance());

    assertThat(ab.details().toByteArray()).isNotEqualTo(ba.details().toByteArray());
    assertThat(
            ReducerInput.of(ForeignTypesTest_EventWritable.class, List.of(ab, empty, ba)).groups())
        .containsExactly(List.of(empty), List.of(ab, ab));
  }

  @Test
  void computedKeysGroupAsTheWritableComparableDoes() {
    Random random = new Random(1);
    List<Attempt> attempts = new ArrayList<>();
    Map<JobID, List<Attempt>> byCompareTo = new TreeMap<>();
    for (int finished = 200; finished > 0; finished--) {
      JobID job = new JobID("t".repeat(random.nextInt(3)) + random.nextInt(3), random.nextInt(300));
      for (int retry = 0; retry < 2; retry++) {
        Attempt attempt = new Attempt(job, 2L * finished - retry);
        attempts.add(attempt);
        byCompareTo.computeIfAbsent(job, unused -> new ArrayList<>()).add(attempt);
      }
    }
    Collections.shuffle(attempts, random);

    assertThat(ReducerInput.of(ForeignTypesTest_AttemptWritable.class, attempts).groups())
        .containsExactlyElementsOf(byCompareTo.values());
  }

  private static GenericRecord user(String name, Integer age) {
    return new GenericRecordBuilder(USER).set("name", name).set("age", age).build();
  }
}
