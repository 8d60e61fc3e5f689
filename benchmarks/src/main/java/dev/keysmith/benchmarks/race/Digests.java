package dev.keysmith.benchmarks.race;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** Sums a job's output up in a number, to compare it with another's. */
public final class Digests {
  private Digests() {}

  /** The same for the same lines in any part file, for contenders that partition differently. */
  static long ofLinesInAnyOrder(Path output) throws IOException {
    long digest = 0;
    CRC32C checksum = new CRC32C();
    for (Path part : parts(output)) {
      try (Stream<String> lines = Files.lines(part)) {
        digest += lines.mapToLong(line -> hash(line, checksum)).sum();
      }
    }
    return digest;
  }

  /** The same only if each part file has the same bytes. */
  public static long ofPartFiles(Path output) throws IOException {
    long digest = 0;
    for (Path part : parts(output)) {
      CRC32C checksum = new CRC32C();
      try (InputStream in = new CheckedInputStream(Files.newInputStream(part), checksum)) {
        in.transferTo(OutputStream.nullOutputStream());
      }
      digest = 31 * digest + checksum.getValue();
    }
    return digest;
  }

  /** A checksum is linear, so it is squared: errors in two lines then do not cancel in the sum. */
  private static long hash(String line, CRC32C checksum) {
    checksum.reset();
    checksum.update(line.getBytes(UTF_8));
    return checksum.getValue() * checksum.getValue();
  }

  private static List<Path> parts(Path output) throws IOException {
    try (Stream<Path> files = Files.list(output)) {
      return files
          .filter(file -> file.getFileName().toString().startsWith("part-"))
          .sorted()
          .toList();
    }
  }
}
