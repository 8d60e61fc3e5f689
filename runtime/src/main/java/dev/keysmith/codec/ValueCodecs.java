package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import java.net.InetAddress;
import java.net.URI;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.fs.Path;

/** The codecs of addresses, locales, currencies and bit sets. */
public final class ValueCodecs {
  public static final Codec<URI> URI = new UriCodec();

  public static final Codec<Path> PATH =
      new DerivedCodec<>("Path", URI, ValueCodecs::uriOf, Path::new);

  public static final Codec<InetAddress> INET_ADDRESS = new InetAddressCodec();

  public static final Codec<Currency> CURRENCY =
      new DerivedCodec<>(
          "Currency", Codecs.STRING, Currency::getCurrencyCode, Currency::getInstance);

  public static final Codec<Locale> LOCALE =
      new DerivedCodec<>(
          "Locale",
          CollectionCodecs.list(Codecs.STRING),
          ValueCodecs::partsOf,
          ValueCodecs::localeOf);

  public static final Codec<BitSet> BIT_SET =
      new DerivedCodec<>(
          "BitSet", ArrayCodecs.BYTE_ARRAY, ValueCodecs::bytesOf, ValueCodecs::bitsOf);

  private ValueCodecs() {}

  private static URI uriOf(Path path) {
    NullableCodec.requireExactly(Path.class, path);
    if (!new Path(path.toUri()).equals(path)) {
      throw notRebuilt(path);
    }
    return path.toUri();
  }

  /**
   * A language tag alone would lose an ill-formed locale such as {@code new Locale("en_US")}. So
   * the tag is stored only for a script or extensions, which nothing else can rebuild.
   */
  private static List<String> partsOf(Locale locale) {
    boolean needsTag = !locale.getScript().isEmpty() || locale.hasExtensions();
    String tag = needsTag ? locale.toLanguageTag() : "";
    if (needsTag && !Locale.forLanguageTag(tag).equals(locale)) {
      throw notRebuilt(locale);
    }
    return Arrays.asList(languageOf(locale), locale.getCountry(), locale.getVariant(), tag);
  }

  /** Before JDK 17 these three languages have their obsolete codes, and bytes must not differ. */
  private static String languageOf(Locale locale) {
    switch (locale.getLanguage()) {
      case "iw":
        return "he";
      case "ji":
        return "yi";
      case "in":
        return "id";
      default:
        return locale.getLanguage();
    }
  }

  private static Locale localeOf(List<String> parts) {
    if (parts.size() != 4 || parts.contains(null)) {
      throw BadRecord.damaged("a Locale does not have its four parts");
    }
    String tag = parts.get(3);
    // The constructor gives ja_JP_JP and th_TH_TH an extension, which a locale without a tag
    // lacked.
    return tag.isEmpty()
        ? new Locale(parts.get(0), parts.get(1), parts.get(2)).stripExtensions()
        : Locale.forLanguageTag(tag);
  }

  private static byte[] bytesOf(BitSet bits) {
    NullableCodec.requireExactly(BitSet.class, bits);
    return mirrored(bits.toByteArray());
  }

  private static BitSet bitsOf(byte[] bytes) {
    if (bytes.length > 0 && bytes[bytes.length - 1] == 0) {
      throw BadRecord.damaged("a BitSet goes on after its last set bit");
    }
    return BitSet.valueOf(mirrored(bytes));
  }

  /** Reverses the bits of each byte in place, so that the lowest index counts most in the order. */
  private static byte[] mirrored(byte[] bytes) {
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (Integer.reverse(bytes[i]) >>> 24);
    }
    return bytes;
  }

  static UnstorableValue notRebuilt(Object value) {
    return new UnstorableValue(
        "The "
            + value.getClass().getSimpleName()
            + " "
            + value
            + " cannot be stored: parsing its text does not give it back. Store its parts, or use @Via.");
  }
}
