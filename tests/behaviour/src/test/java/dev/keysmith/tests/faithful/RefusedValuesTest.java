package dev.keysmith.tests.faithful;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.keysmith.SortAsc;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.net.URI;
import java.sql.Timestamp;
import java.util.Comparator;
import java.util.Date;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** A value that {@code set} refuses is named by its bean and property. */
@SuppressWarnings("JavaUtilDate") // The subject.
class RefusedValuesTest {
  private static final Timestamp STAMP = Timestamp.valueOf("2024-02-29 10:00:00.123456789");

  @WritableBean(name = "LoginKey")
  record Login(@SortAsc String user, @SortDesc List<Date> earlier, Date at, long id) {}

  @WritableBean(name = "AuditKey")
  record Audit(int id, Login login) {}

  @WritableBean(name = "StampedKey")
  record Stamped(Timestamp at) {}

  @WritableBean(name = "LinkKey")
  record Link(URI target) {}

  @Test
  void timestampInADateNamesItsPlace() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new LoginKey(new Login("u", List.of(), STAMP, 1)))
        .withMessageStartingWith(
            "Login.at: A java.sql.Timestamp cannot be stored as a java.util.Date");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> new AuditKey(new Audit(1, new Login("u", List.of(new Date(-1), STAMP), null, 1))))
        .withMessageStartingWith("Audit.login: Login.earlier: A java.sql.Timestamp");
  }

  @Test
  void itsAdviceWorks() {
    assertThat(new StampedKey(new Stamped(STAMP)).get()).isEqualTo(new Stamped(STAMP));
    Login plain = new Login("u", List.of(), new Date(STAMP.getTime()), 1);
    assertThat(new LoginKey(plain).get()).isEqualTo(plain);
  }

  @Test
  void uriWhoseTextMeansAnotherIsRefused() {

    URI odd = URI.create("x://h/").relativize(URI.create("x://h/a:b"));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new LinkKey(new Link(odd)))
        .withMessageStartingWith("Link.target: The URI a:b cannot be stored");
  }

  @WritableBean(name = "SortedKey")
  record Sorted(SortedSet<String> tags) {}

  @WritableBean(name = "LinkedKey")
  @SuppressWarnings("NonApiType") // The advice.
  record Linked(LinkedHashSet<String> tags) {}

  @Test
  void setWithAComparatorKeepsItsOrderAsALinkedOne() {
    SortedSet<String> tags = new TreeSet<>(Comparator.reverseOrder());
    tags.addAll(List.of("a", "b"));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new SortedKey(new Sorted(tags)))
        .withMessageStartingWith("Sorted.tags: A TreeSet with a comparator of its own");
    assertThat(new LinkedKey(new Linked(new LinkedHashSet<>(tags))).get().tags())
        .containsExactly("b", "a");
  }

  @WritableBean(name = "DotsKey", subtypes = Dot.class)
  interface Dots {}

  @WritableBean(
      name = "FiguresKey",
      subtypes = {Dot.class, Ring.class})
  interface Figures {}

  @WritableBean
  record Dot() implements Dots, Figures {}

  @WritableBean
  record Ring() implements Dots, Figures {}

  @Test
  void unlistedSubtypeIsAppended() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new DotsKey(new Ring()))
        .withMessageEndingWith("Append its class to @WritableBean(subtypes = ...).");
    assertThat(new FiguresKey(new Ring()).get()).isEqualTo(new Ring());
  }
}
