package dev.keysmith.tests.faithful;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.keysmith.GroupBy;
import dev.keysmith.WritableBean;
import java.net.URI;
import java.net.URISyntaxException;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;

/** Library types group as their {@code equals} does, and come back exactly, at their edges too. */
@SuppressWarnings("JavaUtilDate") // Timestamp is a subject.
class LibraryTypesTest {
  @WritableBean(name = "ByUriKey")
  record ByUri(@GroupBy URI uri) {}

  @WritableBean(name = "ByPathKey")
  record ByPath(@GroupBy Path path) {}

  @WritableBean(name = "ByLocaleKey")
  record ByLocale(Locale locale) {}

  @WritableBean(name = "ByStampKey")
  record ByStamp(Timestamp stamp) {}

  @Test
  void equalPathsAreOneGroupAndKeepTheirSpelling() {
    Path path = new Path("file:///tmp/x");
    ByPathKey one = new ByPathKey(new ByPath(path));
    ByPathKey other = new ByPathKey(new ByPath(new Path(path.toString())));

    assertThat(new ByPathKey.GroupComparator().compare(one, other)).isZero();
    assertThat(one).hasSameHashCodeAs(other);
    assertThat(one.get().path().toUri()).hasToString("file:///tmp/x");
    assertThat(other.get().path().toUri()).hasToString("file:/tmp/x");
  }

  @Test
  void urisShareAGroupExactlyWhenTheyAreEqual() {
    List<URI> uris = spellings();
    List<ByUriKey> keys = uris.stream().map(uri -> new ByUriKey(new ByUri(uri))).toList();
    ByUriKey.GroupComparator groups = new ByUriKey.GroupComparator();
    List<String> misgrouped = new ArrayList<>();
    for (int i = 0; i < uris.size(); i++) {
      assertThat(keys.get(i).get().uri()).hasToString(uris.get(i).toString());
      for (int j = 0; j < i; j++) {
        if ((groups.compare(keys.get(i), keys.get(j)) == 0) != uris.get(i).equals(uris.get(j))) {
          misgrouped.add(uris.get(i) + " and " + uris.get(j));
        }
      }
    }
    assertThat(uris).hasSizeGreaterThan(1000);
    assertThat(misgrouped).isEmpty();
  }

  private static List<URI> spellings() {
    List<URI> uris = new ArrayList<>();
    for (String scheme : List.of("", "x:", "X:")) {
      for (String authority :
          "|//|//h|//H|//h:|//h:80|//h:080|//u%2f@h|//u%2F@H|//U%2F@h|//@h|//a_b|//A_b|//[::a]|//[::A]"
              .split("\\|", -1)) {
        for (String path : List.of("", "/", "//a", "/a", "/A", "a", "/%c3a", "/%C3a", "/%C3A")) {
          for (String rest : List.of("", "?", "?%2f", "?%2F", "#", "#%2f", "#%2F")) {
            try {
              uris.add(new URI(scheme + authority + path + rest));
            } catch (URISyntaxException notAUri) {
              // Not every combination is one.
            }
          }
        }
      }
    }
    return uris;
  }

  @Test
  void localesThatImplyAnExtensionComeBackWithOrWithoutIt() {
    for (Locale full : List.of(new Locale("ja", "JP", "JP"), new Locale("th", "TH", "TH"))) {
      for (Locale locale : List.of(full, full.stripExtensions())) {
        assertThat(new ByLocaleKey(new ByLocale(locale)).get().locale()).isEqualTo(locale);
      }
    }
  }

  @Test
  void timestampIsExactToTheEndsOfALongAndRefusedBeyond() {
    for (long millis : new long[] {Long.MAX_VALUE, Long.MIN_VALUE}) {
      Timestamp stamp = new Timestamp(millis);
      stamp.setNanos(stamp.getNanos() + 999_999);
      assertThat(new ByStampKey(new ByStamp(stamp)).get()).isEqualTo(new ByStamp(stamp));

      stamp.setNanos(millis > 0 ? 999_999_999 : 0);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> new ByStampKey(new ByStamp(stamp)))
          .withMessageStartingWith("ByStamp.stamp: This Timestamp cannot be stored");
    }
  }
}
