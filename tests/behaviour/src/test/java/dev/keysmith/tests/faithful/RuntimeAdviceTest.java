package dev.keysmith.tests.faithful;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keysmith.Adapter;
import dev.keysmith.Via;
import dev.keysmith.WritableBean;
import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import org.apache.hadoop.io.SortedMapWritable;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

/** Each class that is refused has a twin that follows the message's advice. */
class RuntimeAdviceTest {
  static final class ByParent implements Adapter<File, String> {
    @Override
    public String store(File file) {
      return file.getParent();
    }

    @Override
    public File load(String parent) {
      return null;
    }
  }

  static final class ByPath implements Adapter<File, String> {
    @Override
    public String store(File file) {
      return file.getPath();
    }

    @Override
    public File load(String path) {
      return new File(path);
    }
  }

  @WritableBean(name = "NullingValue")
  record Nulling(@Via(ByParent.class) File file) {}

  @WritableBean(name = "ReturningValue")
  record Returning(@Via(ByPath.class) File file) {}

  @Test
  void anAdapterReturnsAValue() {
    File bare = new File("a");

    assertThatThrownBy(() -> new NullingValue(new Nulling(bare)))
        .hasMessageContainingAll("Nulling.file", "store returned null", "Return a value");
    assertThatThrownBy(new NullingValue(new Nulling(new File(bare, "b")))::get)
        .hasMessageContainingAll("load returned null", "Return a value");
    assertThat(new ReturningValue(new Returning(bare)).get().file()).isEqualTo(bare);
  }

  @WritableBean(name = "SharingValue")
  static class Sharing {
    private static final Text SHARED = new Text("a");
    final Text name = SHARED;
  }

  @WritableBean(name = "OwningValue")
  static class Owning {
    final Text name = new Text("a");
    final SortedMapWritable<Text> labels = new SortedMapWritable<>();

    Owning() {
      labels.put(new Text("default"), new Text());
    }
  }

  @Test
  void aFinalWritableIsNewInEachBeanAndKeepsNoDefault() {
    Owning bean = new Owning();
    bean.name.set("b");
    bean.labels.clear();
    bean.labels.put(new Text("own"), new Text());

    assertThatThrownBy(new SharingValue(new Sharing())::get)
        .hasMessageContaining("give each field a new object");
    Owning read = new OwningValue(bean).get();
    assertThat(read.name).isEqualTo(new Text("b"));
    assertThat(read.labels.keySet()).containsExactly(new Text("own"));
  }

  @WritableBean(name = "WholeUriValue")
  record WholeUri(URI uri) {}

  @WritableBean(name = "UriPartsValue")
  record UriParts(String path) {}

  @Test
  void aUriThatItsTextDoesNotGiveBackIsStoredAsItsParts() throws URISyntaxException {
    // Its path is a:b, and that text would be parsed as a scheme and a rest.
    URI uri = new URI("x:/").relativize(new URI("x:/a:b"));

    assertThatThrownBy(() -> new WholeUriValue(new WholeUri(uri)))
        .hasMessageContainingAll("WholeUri.uri", "Store its parts");
    assertThat(new UriPartsValue(new UriParts(uri.getPath())).get().path()).isEqualTo("a:b");
  }
}
