package dev.keysmith.example.text;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.LineReader;
import org.jspecify.annotations.Nullable;

/** Reads lines, and decodes each by itself so that bad bytes spoil only their own line. */
public final class Lines implements Closeable {
  public static final int MAX_BYTES = 1 << 20;

  private final TextFile file;
  private final LineReader reader;
  private final Charset encoding;
  private final Text bytes = new Text();
  private final Deque<Line> putBack = new ArrayDeque<>();
  private long offset;

  Lines(TextFile file, LineReader reader, Charset encoding, long offset) {
    this.file = file;
    this.reader = reader;
    this.encoding = encoding;
    this.offset = offset;
  }

  /** Returns the next line, or null at the end of the file. */
  public @Nullable Line next() throws BadInput {
    if (!putBack.isEmpty()) {
      return putBack.pop();
    }
    long start = offset;
    try {
      offset += reader.readLine(bytes, MAX_BYTES + 1);
    } catch (IOException e) {
      throw file.unreadable(e);
    }
    if (offset == start) {
      return null;
    }
    String text = new String(bytes.getBytes(), 0, bytes.getLength(), encoding);
    // A byte-order mark can start any line, because files get concatenated.
    return new Line(start, text.startsWith("\uFEFF") ? text.substring(1) : text, problem(text));
  }

  private @Nullable String problem(String text) {
    if (bytes.getLength() > MAX_BYTES) {
      return "the line is longer than 1 MiB.";
    }
    // Undecodable bytes become U+FFFD. Where the file itself has that character, it encodes back.
    boolean lost =
        text.indexOf('\uFFFD') >= 0
            && !(encoding.canEncode() && Arrays.equals(text.getBytes(encoding), bytes.copyBytes()));
    return lost ? file.wrongEncoding() : null;
  }

  /** Makes a line the next one again. */
  public void putBack(Line line) {
    putBack.push(line);
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
