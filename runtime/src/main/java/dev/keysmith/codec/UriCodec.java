package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/**
 * A {@code URI}. Equal ones, such as {@code file:/a} and {@code FILE:///a}, have one standard text
 * in the body, and so are one group. Any other spelling goes in the tail.
 */
final class UriCodec extends NullableCodec<URI> {
  // The first byte in the tail tells whether a spelling follows.
  private static final int STANDARD = 0;
  private static final int RESPELLED = 1;

  private final StringCodec text = new StringCodec();

  UriCodec() {
    super("URI");
  }

  @Override
  void writeValue(URI uri, Encoder out) {
    String spelling = uri.toString();
    if (!parsesAs(spelling, uri)) {
      throw ValueCodecs.notRebuilt(uri);
    }
    String standard = standardText(uri);
    text.writeValue(standard, out);
    if (standard.equals(spelling)) {
      out.tail().put(STANDARD);
    } else {
      out.tail().put(RESPELLED);
      text.writeValue(spelling, out.tail());
    }
  }

  /** {@code URI.resolve} and its kin can build a URI whose text parses as another one. */
  private static boolean parsesAs(String spelling, URI uri) {
    try {
      return new URI(spelling).equals(uri);
    } catch (URISyntaxException e) {
      return false;
    }
  }

  /** Drops all that {@link URI#equals} ignores, and nothing else. */
  private static String standardText(URI uri) {
    StringBuilder standard = new StringBuilder();
    if (uri.isAbsolute()) {
      standard.append(uri.getScheme().toLowerCase(Locale.ROOT)).append(':');
    }
    if (uri.isOpaque()) {
      standard.append(withUpperCaseEscapes(uri.getRawSchemeSpecificPart()));
    } else {
      String authority = standardAuthority(uri);
      String path = uri.getRawPath();
      // Without an empty authority, these two kinds of path would parse as something else.
      if (!authority.isEmpty() || path.startsWith("//") || (path.isEmpty() && uri.isAbsolute())) {
        standard.append("//").append(authority);
      }
      standard.append(withUpperCaseEscapes(path));
      if (uri.getRawQuery() != null) {
        standard.append('?').append(withUpperCaseEscapes(uri.getRawQuery()));
      }
    }
    if (uri.getRawFragment() != null) {
      standard.append('#').append(withUpperCaseEscapes(uri.getRawFragment()));
    }
    return standard.toString();
  }

  private static String standardAuthority(URI uri) {
    if (uri.getHost() == null) {
      return uri.getRawAuthority() == null ? "" : withUpperCaseEscapes(uri.getRawAuthority());
    }
    return (uri.getRawUserInfo() == null ? "" : withUpperCaseEscapes(uri.getRawUserInfo()) + "@")
        + uri.getHost().toLowerCase(Locale.ROOT)
        + (uri.getPort() < 0 ? "" : ":" + uri.getPort());
  }

  private static String withUpperCaseEscapes(String part) {
    if (part.indexOf('%') < 0) {
      return part;
    }
    char[] chars = part.toCharArray();
    for (int i = 1; i < chars.length; i++) {
      if (chars[i - 1] == '%' || (i > 1 && chars[i - 2] == '%')) {
        chars[i] = Character.toUpperCase(chars[i]);
      }
    }
    return new String(chars);
  }

  @Override
  URI readValue(Decoder in) {
    String spelling = text.readValue(in);
    Decoder tail = in.tail();
    if (tail != null && !tail.take(STANDARD)) {
      tail.expect(RESPELLED);
      spelling = text.readValue(tail);
    }
    try {
      return new URI(spelling);
    } catch (URISyntaxException e) {
      throw BadRecord.damaged("it holds a URI that this JDK does not accept", e);
    }
  }

  @Override
  int skipValue(byte[] bytes, int at, int end, int mask) {
    return text.skipValue(bytes, at, end, mask);
  }

  @Override
  public boolean has(Trait trait) {
    return trait == Trait.TAIL;
  }
}
