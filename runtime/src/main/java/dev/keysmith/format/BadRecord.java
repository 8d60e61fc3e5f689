package dev.keysmith.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * The reasons to refuse stored bytes. None is an {@code EOFException}, which {@code MapFile} would
 * take for the end of the file.
 */
public final class BadRecord {
  private BadRecord() {}

  /** The bytes are not what any bean encodes to. */
  public static UncheckedIOException damaged(String detail) {
    return refusal("The record is damaged: " + detail + ".");
  }

  /** The bytes are not what any bean encodes to, as another exception showed. */
  public static UncheckedIOException damaged(String detail, Exception cause) {
    UncheckedIOException refusal = damaged(detail + " (" + cause + ")");
    refusal.addSuppressed(cause);
    return refusal;
  }

  /** A {@code Configurable} Writable failed to read its bytes, and had no configuration. */
  public static UncheckedIOException unconfigured(String writable, Exception cause) {
    UncheckedIOException refusal =
        refusal(
            writable
                + ".readFields failed ("
                + cause
                + "). It is Configurable and was given no configuration: call setConf on the generated Writable before get. If that does not help, the record is damaged.");
    refusal.addSuppressed(cause);
    return refusal;
  }

  /** Two stored elements of a set, or keys of a map, have been decoded to equal ones. */
  public static UncheckedIOException equalElements() {
    return refusal(
        "Two elements of a stored set, or two keys of a map, are equal once they are read, so one would be lost. If an @Upgrade or a constructor makes them equal, raise the version of the bean that holds them and give it an @Upgrade of its own, whose former bean holds the former elements, and merge them there. Otherwise the record is damaged.");
  }

  /** The bytes end before the record does. */
  public static UncheckedIOException truncated(Class<?> bean) {
    return refusal(
        "The record is truncated: the data ends before a whole "
            + bean.getName()
            + " has been read.");
  }

  /** An enum constant or a subtype is not the one that was stored at its position. */
  public static UncheckedIOException otherChoice(Class<?> type, String kind, long position) {
    return refusal(
        "The record holds "
            + kind
            + " number "
            + position
            + " (from 0) of "
            + type.getName()
            + ", which has been moved, renamed, changed or removed since, or the record is damaged. Only appending keeps stored records readable. If a subtype has changed, mark what it gained with @Since, or give it an @Upgrade method. For a changed list, raise the version of the bean that has it, and give that an @Upgrade method.");
  }

  /** The user's code failed on a record of a former layout. */
  public static UncheckedIOException notConverted(
      String failure, String layout, @Nullable Exception cause) {
    String message = failure + " on a record of the former layout " + layout + ".";
    return new UncheckedIOException(message, new IOException(message, cause));
  }

  /** A key is compared whose conversion may have changed its order or its hash. */
  public static UncheckedIOException displaced(Class<?> bean) {
    return refusal(
        "This key was stored under a former layout of "
            + bean.getName()
            + ", and may no longer sort or hash as it did, so a look-up, merge or join in its file could miss rows. Rewrite the file with a job that has reducers. Only @Since outside the @GroupBy properties keeps a sorted file usable, and only while constructors and computed keys leave its order alone. If the key's own file need not be in order, call key.set(key.get()) first.");
  }

  static UncheckedIOException otherLayout(Class<?> bean, int found, int expected) {
    return refusal(
        String.format(
            "The record has another layout than %s (fingerprint %06x, not %06x): it was written by another class, or before the properties, their types, their order or the version changed. If properties were only added, mark them with @Since. For any other change, copy the former class under another name, and add an @Upgrade method that takes it. If a later revision of the class wrote the record, read it with that one.",
            bean.getName(), found, expected));
  }

  static UncheckedIOException otherVersion(Class<?> bean, int found, int expected) {
    return refusal(
        "The bytes are not a "
            + bean.getName()
            + " in Keysmith's format "
            + expected
            + " (they give format "
            + found
            + "). If a hand-written Writable wrote them, read them with that class; if a later Keysmith did, upgrade keysmith-runtime; otherwise they are damaged.");
  }

  static UncheckedIOException tooLarge(Class<?> bean, long length) {
    return damaged(
        "its header gives a "
            + bean.getName()
            + " of "
            + length
            + " bytes, and the limit for one record is "
            + (Header.MAX_PAYLOAD >> 20)
            + " MiB");
  }

  private static UncheckedIOException refusal(String message) {
    return new UncheckedIOException(message, new IOException(message));
  }
}
