package dev.keysmith.layout;

import dev.keysmith.codec.Encoder;
import dev.keysmith.codec.FormerDecoder;
import dev.keysmith.codec.Trait;
import dev.keysmith.format.Header;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Tells each bean in a former record which step of its history to read. So the current codecs read
 * every layout, and a revision costs only its entry in the {@link History}.
 */
final class RevisionDecoder extends FormerDecoder {
  private final Revision ofRecord;

  /** The record's, or while a subtype is read, that subtype's. */
  private Revision revision;

  private boolean keepsOrder;

  /** Whether an {@code @Upgrade} method has made some part of the bean. */
  boolean upgraded;

  RevisionDecoder(
      Layout<?> layout,
      byte[] bytes,
      int at,
      @Nullable Configuration conf,
      Encoder scratch,
      Revision revision) {
    super(
        bytes,
        at,
        conf,
        scratch,
        layout.has(Trait.TAIL),
        revision.keepsOrder && revision.keepsGroup);
    ofRecord = revision;
    this.revision = revision;
    keepsOrder = revision.keepsOrder;
  }

  Step stepOf(Layout<?> layout) {
    return revision.steps.getOrDefault(layout, Step.CURRENT);
  }

  /** Reads a subtype's body. Its choice names its revision, as the fingerprint does not. */
  <S> S readSubtype(Layout<S> subtype, Revision stored) {
    Revision outer = revision;
    revision = stored;
    keepsOrder &= stored.keepsOrder;
    S bean = subtype.readBody(this);
    revision = outer;
    return bean;
  }

  /** Whether the converted record has the order and the hash of the old one. */
  boolean keptPlace(byte[] converted, int at) {
    return keepsOrder && predicted(converted, at);
  }

  /** The layout that is being read, for messages. */
  String layoutName() {
    return String.format(
        "%06x (%s)", Header.fingerprint(Header.tag(ofRecord.hash)), revision.describe());
  }
}
