package dev.keysmith.benchmarks.rows;

import dev.keysmith.WritableBean;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** A value with a date and a list. */
@WritableBean
public record Basket(long id, LocalDate day, List<String> items) implements Row.Value {
  static Basket read(FieldReader in) throws IOException {
    long id = in.nextLong();
    int date = in.nextInt();
    int count = in.nextByte();
    List<String> items = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      items.add(in.nextString());
    }
    return new Basket(id, LocalDate.of(date >> 16, date >> 8 & 0xFF, date & 0xFF), items);
  }

  @Override
  public void write(FieldWriter out) throws IOException {
    out.putLong(id);
    out.putInt(day.getYear() << 16 | day.getMonthValue() << 8 | day.getDayOfMonth());
    out.putByte(items.size());
    for (String item : items) {
      out.putString(item);
    }
  }

  @Override
  public Basket changed() {
    return new Basket(id + 1, day, items);
  }

  @Override
  public long amount() {
    return id + items.size();
  }

  @Override
  public String toString() {
    return id + "\t" + day + "\t" + items;
  }
}
