package dev.keysmith.tests.evolution;

import static dev.keysmith.tests.definitions.Generated.bytesOf;
import static dev.keysmith.tests.definitions.Generated.readInto;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.Upgrade;
import dev.keysmith.WritableBean;
import java.io.IOException;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Two awkward histories, and the way through each that its message gives. */
class AdviceForHistoriesTest {
  @WritableBean
  record TagV1(String name, int weight) {}

  @WritableBean
  record Tag(String name) {
    @Upgrade
    static Tag from(TagV1 old) {
      return new Tag(old.name());
    }
  }

  @WritableBean(name = "PostV1Value")
  record PostV1(Set<TagV1> tags) {}

  @WritableBean(name = "PostValue")
  record Post(Set<Tag> tags) {}

  @WritableBean(name = "MergingPostValue", version = 2)
  record MergingPost(Set<Tag> tags) {
    @Upgrade
    static MergingPost from(PostV1 old) {
      return new MergingPost(old.tags().stream().map(Tag::from).collect(Collectors.toSet()));
    }
  }

  @Test
  void elementsThatBecomeEqualAreMergedByTheirHolder() throws IOException {
    byte[] old = bytesOf(new PostV1Value(new PostV1(Set.of(new TagV1("a", 1), new TagV1("a", 2)))));

    assertThatThrownBy(() -> readInto(new PostValue(), old))
        .hasMessageContaining("an @Upgrade of its own");
    assertThat(readInto(new MergingPostValue(), old).get().tags()).containsExactly(new Tag("a"));
  }

  @WritableBean(name = "WeightedAgainValue", version = 2)
  record WeightedAgain(String name, int weight) {
    @Upgrade
    static WeightedAgain from(Tag old) {
      return new WeightedAgain(old.name(), -1);
    }
  }

  @Test
  void aRemovedPropertyComesBackUnderAHigherVersion() throws IOException {
    byte[] first = bytesOf(new AdviceForHistoriesTest_TagV1Writable(new TagV1("a", 7)));
    byte[] second = bytesOf(new AdviceForHistoriesTest_TagWritable(new Tag("b")));

    assertThat(readInto(new WeightedAgainValue(), first).get())
        .isEqualTo(new WeightedAgain("a", -1));
    assertThat(readInto(new WeightedAgainValue(), second).get())
        .isEqualTo(new WeightedAgain("b", -1));
  }
}
