package dev.keysmith.benchmarks.rows;

import dev.keysmith.GroupBy;
import dev.keysmith.SortDesc;
import dev.keysmith.WritableBean;
import java.io.IOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An account's payment, latest first: an instant, an enum, boxes and a nested bean. */
@WritableBean
public record Payment(
    @GroupBy String account,
    @SortDesc Instant time,
    Method method,
    @Nullable Long fee,
    @Nullable Integer instalments,
    Shop shop)
    implements Row.Key {
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  /** How a payment is made. */
  public enum Method {
    CARD,
    TRANSFER,
    WALLET,
    VOUCHER;

    static final Method[] ALL = values();
  }

  /** Where a payment is made. */
  @WritableBean
  public record Shop(String country, int number) {}

  static Payment read(FieldReader in) throws IOException {
    return new Payment(
        in.nextString(),
        Instant.ofEpochSecond(0, in.nextLong()),
        Method.ALL[in.nextByte()],
        in.nextBoolean() ? in.nextLong() : null,
        in.nextBoolean() ? in.nextInt() : null,
        new Shop(in.nextString(), in.nextInt()));
  }

  /** The time is one long, the fastest form for every peer. Only Keysmith keeps any instant. */
  @Override
  @SuppressWarnings("EnumOrdinal") // What hand-written Writables store.
  public void write(FieldWriter out) throws IOException {
    out.putString(account);
    out.putLong(time.getEpochSecond() * NANOS_PER_SECOND + time.getNano());
    out.putByte(method.ordinal());
    out.putBoolean(fee != null);
    if (fee != null) {
      out.putLong(fee);
    }
    out.putBoolean(instalments != null);
    if (instalments != null) {
      out.putInt(instalments);
    }
    out.putString(shop.country);
    out.putInt(shop.number);
  }

  @Override
  public Payment changed() {
    return new Payment(account, time.plusSeconds(1), method, fee, instalments, shop);
  }

  @Override
  public int groupHash() {
    return account.hashCode();
  }

  @Override
  public int compareGroups(Key other) {
    return account.compareTo(((Payment) other).account);
  }

  @Override
  public int compareInGroup(Key other) {
    return ((Payment) other).time.compareTo(time);
  }

  @Override
  public String toString() {
    return account
        + "\t"
        + time
        + "\t"
        + method
        + "\t"
        + fee
        + "\t"
        + instalments
        + "\t{country="
        + shop.country
        + ", number="
        + shop.number
        + "}";
  }
}
