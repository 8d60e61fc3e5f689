package dev.keysmith.example.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.util.LineReader;
import org.jspecify.annotations.Nullable;

/** One file of text, compressed or not. */
public record TextFile(Path path, Configuration conf, Charset encoding) {
  /** The property that names the encoding of a job's input. */
  public static final String ENCODING = "keysmith.example.encoding";

  /** Finding a line's number means reading all that comes before it, so there is a limit. */
  private static final long MAX_OFFSET_TO_NUMBER = 1L << 30;

  public TextFile(Path path, Configuration conf) {
    this(path, conf, Charset.forName(conf.get(ENCODING, UTF_8.name())));
  }

  /** Whether lines can be found in the stored bytes, starting anywhere. */
  public boolean isSplittable() {
    return codec() == null && hasAsciiLineEnds();
  }

  private boolean hasAsciiLineEnds() {
    return new String(new byte[] {'\r', '\n'}, encoding).equals("\r\n");
  }

  private @Nullable CompressionCodec codec() {
    return new CompressionCodecFactory(conf).getCodec(path);
  }

  /** Opens the file at an offset, which must be 0 unless the file is splittable. */
  @SuppressWarnings("deprecation") // ReaderInputStream's builder is missing on many clusters.
  public Lines linesFrom(long offset) throws IOException {
    FSDataInputStream stored = InputFiles.fileSystem(path, conf).open(path);
    try {
      if (offset > 0) {
        stored.seek(offset);
      }
      CompressionCodec codec = codec();
      InputStream in = codec == null ? stored : codec.createInputStream(stored);
      if (hasAsciiLineEnds()) {
        return new Lines(this, new LineReader(in), encoding, offset);
      }
      // LineReader looks for the bytes CR and LF, so the likes of UTF-16 become UTF-8 first.
      in = new ReaderInputStream(new InputStreamReader(in, encoding.newDecoder()), UTF_8);
      return new Lines(this, new LineReader(in), UTF_8, offset);
    } catch (IOException e) {
      IOUtils.closeStream(stored);
      throw unreadable(e);
    }
  }

  /** Says where a line is, as in {@code line 12}. */
  public String place(Line line) throws IOException {
    if (line.offset() > MAX_OFFSET_TO_NUMBER) {
      return "byte " + line.offset();
    }
    try (Lines lines = linesFrom(0)) {
      long number = 1;
      for (Line at = lines.next(); at != null && at.offset() < line.offset(); at = lines.next()) {
        number++;
      }
      return "line " + number;
    }
  }

  /** A failure that names and shows a line. */
  public BadInput failure(Line line, String problem) throws IOException {
    return new BadInput(
        "%s, %s: %s\n    %s".formatted(this, place(line), problem, BadRow.excerpt(line.text())));
  }

  BadInput unreadable(IOException cause) {
    String why = cause instanceof CharacterCodingException ? wrongEncoding() : cause.getMessage();
    return new BadInput("Cannot read " + this + ": " + why, cause);
  }

  String wrongEncoding() {
    return "the text is not %s. Name its encoding with --encoding, such as windows-1252, GBK or UTF-16."
        .formatted(encoding);
  }

  @Override
  public String toString() {
    return InputFiles.show(path);
  }
}
