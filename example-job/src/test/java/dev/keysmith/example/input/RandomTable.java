package dev.keysmith.example.input;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Writes random orders as some program might export them, and remembers what it wrote. */
final class RandomTable {
  private enum Quoting {
    WHERE_NEEDED,
    ALWAYS,
    NEVER
  }

  private enum Field {
    ORDER("Order ID", "Bestellnummer", "订单号", "Ref"),
    PRODUCT("product_id", "Artikel", "商品编号", "What"),
    PRICE("Price", "Preis", "价格", "Net"),
    TAX("Tax", "MwSt", "税", "Tax"),
    WEIGHT("Weight", "Gewicht", "重量", "Weight"),
    NOTE("Note", "Notiz", "备注", "Note");

    private static final int UNKNOWN_LANGUAGE = 3;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    Field(String... names) {
      this.names = List.of(names);
    }
  }

  final StringBuilder text = new StringBuilder();

  /** The good rows, as {@code order/product/price}. */
  final List<String> rows = new ArrayList<>();

  int badRows;

  /** Whether the file has only one sensible reading, and so must not be refused. */
  boolean ordinary = true;

  private final Random random;
  private final String separator;
  private final Quoting quoting;
  private final char decimalMark;
  private final String thousandsMark;
  private final String currency;
  private final String lineEnd;
  private final boolean tricky;
  private final List<Field> fields =
      new ArrayList<>(List.of(Field.ORDER, Field.PRODUCT, Field.PRICE));

  RandomTable(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    separator = any(",", ";", "\t", "|", " ");
    quoting = any(Quoting.values());
    boolean bare = quoting == Quoting.NEVER;
    decimalMark = bare && separator.equals(",") ? '.' : any('.', ',');
    String thousands = any("", "", "'", "\u00A0", decimalMark == '.' ? "," : ".");
    thousandsMark = bare && thousands.equals(separator) ? "" : thousands;
    currency = any("", "", "$", "€");
    lineEnd = any("\n", "\r\n", "\r");
    tricky = random.nextInt(3) == 0;
    text.append(any("", "\uFEFF"));
    writeTop();
    int count = 8 + random.nextInt(30);
    for (int row = 0; row < count; row++) {
      writeRow(badRows < 3 && random.nextInt(25) == 0);
      if (random.nextInt(15) == 0) {
        text.append(separator.repeat(any(0, fields.size() - 1))).append(lineEnd);
      }
    }
  }

  private void writeTop() {
    boolean hasHeader = random.nextInt(4) > 0;
    int language = random.nextInt(tricky ? 4 : 3);
    for (Field extra : List.of(Field.TAX, Field.WEIGHT, Field.NOTE)) {
      if ((hasHeader || tricky) && random.nextBoolean()) {
        fields.add(extra);
      }
    }
    boolean known = hasHeader && language != Field.UNKNOWN_LANGUAGE;
    ordinary = known || (!hasHeader && fields.size() == 3);
    // Without names, nothing could tell three columns apart but their places.
    if (known || fields.size() > 3) {
      Collections.shuffle(fields, random);
    }
    if (known && random.nextBoolean()) {
      text.append(any("Sales by value", "Export, March; all shops", "\"Best\" sellers"));
      text.append(lineEnd.repeat(2));
    }
    if (hasHeader) {
      writeLine(fields.stream().map(field -> field.names.get(language)).toList());
      badRows += known ? 0 : 1;
    }
  }

  private void writeRow(boolean bad) {
    String order = "A-" + random.nextInt(20);
    String product =
        any("P", "thé", "12\"", separator.equals(" ") ? "Q" : "Green tea ") + random.nextInt(99);
    long cents = random.nextInt(any(1000, 500_000));
    int damage = bad ? random.nextInt(3) : -1;
    List<String> line = new ArrayList<>();
    for (Field field : fields) {
      line.add(
          switch (field) {
            case ORDER -> order;
            case PRODUCT -> product;
            case PRICE -> damage == 0 ? "n/a" : currency + number(cents);
            case TAX, WEIGHT -> number(random.nextInt(2000));
            case NOTE -> note();
          });
    }
    if (damage == 1) {
      line.remove(random.nextInt(line.size()));
    } else if (damage == 2) {
      line.add("stray");
    }

    // A note's lines can pass for rows if spaces separate, or if its own row has the wrong width.
    if (damage > 0 || separator.equals(" ")) {
      ordinary &= line.stream().noneMatch(value -> value.contains("\n"));
    }
    writeLine(line);
    if (bad) {
      badRows++;
    } else {
      rows.add(order + "/" + product + "/" + BigDecimal.valueOf(cents, 2));
    }
  }

  private String number(long cents) {
    long whole = cents / 100;
    String digits =
        whole < 1000 ? "" + whole : whole / 1000 + thousandsMark + "%03d".formatted(whole % 1000);
    return digits + decimalMark + "%02d".formatted(cents % 100);
  }

  private String note() {
    if (tricky && random.nextInt(4) == 0) {
      ordinary = false;
      String forged = String.join(separator, Collections.nCopies(fields.size(), "7"));
      return quoting == Quoting.NEVER
          ? any("\"big", "wide\"", "\"")
          : any("x\n" + forged + "\ny", forged + "\n" + forged, "\n" + forged);
    }
    if (quoting == Quoting.NEVER) {
      return separator.equals(" ") ? any("-", "3\"x4") : any("", "\"Classic\" bulb", "a 3\" nail");
    }
    return any("", "say \"hi\"", "Gift: yes\nZip: 12345\nFloor: 2nd", "a, b; c", "two\n\nparts\n");
  }

  private void writeLine(List<String> values) {
    text.append(values.stream().map(this::quoted).collect(joining(separator))).append(lineEnd);
  }

  private String quoted(String value) {
    boolean needed =
        value.contains(separator)
            || value.contains("\"")
            || value.contains("\n")
            || (value.isEmpty() && separator.equals(" "));
    return quoting == Quoting.ALWAYS || (quoting == Quoting.WHERE_NEEDED && needed)
        ? '"' + value.replace("\"", "\"\"") + '"'
        : value;
  }

  @SafeVarargs
  private <T> T any(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
