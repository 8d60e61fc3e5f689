package dev.keysmith.layout;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Makes up values of a property's type, with which {@link InterferenceCheck} tries a bean. */
final class OtherValues {
  private OtherValues() {}

  /** A few values of the sample's class. There are none if it is not a common one. */
  static List<Object> like(@Nullable Object sample) {
    List<Object> others = new ArrayList<>();
    if (sample instanceof Enum) {
      Object[] constants = ((Enum<?>) sample).getDeclaringClass().getEnumConstants();
      others.add(constants[0]);
      others.add(constants[constants.length - 1]);
    } else if (sample != null) {
      common().stream().filter(value -> value.getClass() == sample.getClass()).forEach(others::add);
    }
    return others;
  }

  @SuppressWarnings("JavaUtilDate") // Users' beans have them.
  private static List<Object> common() {
    List<Object> values =
        new ArrayList<>(
            Arrays.asList(
                false,
                true,
                '0',
                'a',
                "",
                "a",
                new Text("a"),
                new UUID(0, 1),
                new byte[] {1},
                Optional.empty()));
    for (int n : new int[] {0, 1, 100}) {
      values.addAll(
          Arrays.asList(
              (byte) n,
              (short) n,
              n,
              (long) n,
              (float) n,
              (double) n,
              BigInteger.valueOf(n),
              BigDecimal.valueOf(n),
              new Date(n),
              Instant.ofEpochSecond(n),
              Duration.ofSeconds(n),
              LocalDate.ofEpochDay(n),
              LocalDateTime.of(2000 + n, 1, 1, 0, 0)));
    }
    return values;
  }

  /** Whether it is a collection or a map that holds something. */
  static boolean hasElements(@Nullable Object value) {
    return (value instanceof Collection && !((Collection<?>) value).isEmpty())
        || (value instanceof Map && !((Map<?, ?>) value).isEmpty());
  }

  /** Clears a collection or a map, and returns it. */
  static @Nullable Object emptied(@Nullable Object value) {
    if (value instanceof Collection) {
      ((Collection<?>) value).clear();
    } else if (value instanceof Map) {
      ((Map<?, ?>) value).clear();
    }
    return value;
  }

  /** Adds a null, which fits any element type, to a collection or a map, and returns it. */
  static @Nullable Object enlarged(@Nullable Object value) {
    if (value instanceof Collection) {
      ((Collection<?>) value).add(null);
    } else if (value instanceof Map) {
      ((Map<?, ?>) value).put(null, null);
    }
    return value;
  }
}
