package dev.keysmith.tests.fuzz;

import dev.keysmith.tests.definitions.Batch;
import dev.keysmith.tests.definitions.Generated;
import dev.keysmith.tests.definitions.Reflection;
import dev.keysmith.tests.histories.Histories;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/**
 * Jazzer's entry point; {@code tests/fuzz} runs it. An input is a byte that picks a bean, a byte of
 * flags, a group length, and then a whole record or a payload that gets a valid header.
 */
public final class Fuzzer {
  private static final int BEANS = 200;

  /** Each gives two targets with former records, and one byte must pick among all the targets. */
  private static final int HISTORIES = 28;

  private static final int FRAMED = 1;
  private static final int WITH_TAIL = 2;
  private static final int PREFIX = 3;
  private static final List<Target> TARGETS = new ArrayList<>();

  private Fuzzer() {}

  /** Fills a folder with compiled beans and valid seeds; javac needs more heap than the fuzzer. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    Path corpus = Files.createDirectories(folder.resolve("corpus"));
    List<String> targets = new ArrayList<>();
    try (Batch batch = new Batch(1, BEANS, folder.resolve("classes"))) {
      for (Batch.Case one : batch.cases) {
        List<byte[]> records = new ArrayList<>();
        for (int i = 0; i < one.beans.size(); i += 4) {
          records.add(Generated.bytesOf(one.generated.holding(one.beans.get(i))));
        }
        targets.add(seed(corpus, targets.size(), one.generated, records));
      }
    }
    try (Histories histories = new Histories(0, HISTORIES, folder)) {
      for (Histories.FormerRecords former : histories.formerRecords()) {
        targets.add(seed(corpus, targets.size(), former.reader(), former.records()));
      }
    }
    Files.write(folder.resolve("targets"), targets);
  }

  /** Adds a target's valid records to the corpus, and returns its line in the list of targets. */
  private static String seed(Path corpus, int index, Generated reader, List<byte[]> records)
      throws IOException {
    for (int i = 0; i < records.size(); i++) {
      int flags = FRAMED | (Target.hasTail(records.get(i)) ? WITH_TAIL : 0);
      Files.write(
          corpus.resolve(index + "-" + i), input(index, flags, Target.payloadOf(records.get(i))));
    }
    byte[] last = records.get(records.size() - 1);
    Files.write(corpus.resolve(index + "-whole"), input(index, 0, last));
    return reader.type().getName() + " " + HexFormat.of().formatHex(last);
  }

  private static byte[] input(int index, int flags, byte[] rest) {
    byte[] prefix = {(byte) index, (byte) flags, (byte) 0xFF};
    return ByteBuffer.allocate(PREFIX + rest.length).put(prefix).put(rest).array();
  }

  /** Takes the folder that {@link #main} filled. */
  public static void fuzzerInitialize(String[] arguments) throws IOException {
    for (String line : Files.readAllLines(Path.of(arguments[0], "targets"))) {
      String[] words = line.split(" ", -1);
      Class<?> type = Reflection.load(Fuzzer.class.getClassLoader(), words[0]);
      TARGETS.add(new Target(Generated.of(type), HexFormat.of().parseHex(words[1])));
    }
  }

  public static void fuzzerTestOneInput(byte[] input) {
    if (input.length >= PREFIX) {
      Target target = TARGETS.get(Byte.toUnsignedInt(input[0]) % TARGETS.size());
      byte[] rest = Arrays.copyOfRange(input, PREFIX, input.length);
      target.feed(
          (input[1] & FRAMED) == 0
              ? rest
              : target.frame(rest, (input[1] & WITH_TAIL) != 0, Byte.toUnsignedInt(input[2])));
    }
  }
}
