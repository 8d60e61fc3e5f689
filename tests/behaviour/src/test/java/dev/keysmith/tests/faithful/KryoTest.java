package dev.keysmith.tests.faithful;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.ExternalizableSerializer;
import dev.keysmith.GroupBy;
import dev.keysmith.WritableBean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With nothing registered, Kryo sends the record and nothing else that a Writable has held. */
class KryoTest {
  @WritableBean(name = "NoteKey")
  record Note(@GroupBy String text, int count) {}

  private final Kryo kryo = new Kryo();

  @ParameterizedTest
  @ValueSource(ints = {0, 3, 249, 250, 70_000})
  void equalKeysGiveEqualBytes(int length) {
    Note note = new Note("x".repeat(length), 1);
    NoteKey reused = new NoteKey(new Note("secret".repeat(20_000), 0)).set(note);

    byte[] sent = send(reused);
    assertThat(sent).isEqualTo(send(new NoteKey(note))).hasSizeLessThan(length + 25);

    NoteKey received = receive(sent);
    assertThat(received).isEqualTo(reused).hasSameHashCodeAs(reused);
    assertThat(received.get()).isEqualTo(note);
    assertThat(send(received)).isEqualTo(sent);
    assertThat(received.set(new Note("next", 2)).get()).isEqualTo(new Note("next", 2));
  }

  @Test
  void emptyOneStaysEmpty() {
    assertThat(receive(send(new NoteKey()))).hasToString("NoteKey (holds nothing)");
  }

  @Test
  void copyIsIndependent() {
    NoteKey original = new NoteKey(new Note("a", 1));
    NoteKey copy = kryo.copy(original);
    original.set(new Note("b", 2));

    assertThat(copy.get()).isEqualTo(new Note("a", 1));
  }

  @Test
  void whereRegistrationIsRequiredOneLineIsEnough() {
    kryo.setRegistrationRequired(true);
    kryo.register(NoteKey.class, new ExternalizableSerializer());

    assertThat(receive(send(new NoteKey(new Note("a", 1)))).get()).isEqualTo(new Note("a", 1));
  }

  private byte[] send(NoteKey key) {
    Output out = new Output(64, -1);
    kryo.writeObject(out, key);
    return out.toBytes();
  }

  private NoteKey receive(byte[] bytes) {
    return kryo.readObject(new Input(bytes), NoteKey.class);
  }
}
