package dev.keysmith.tests.histories;

import dev.keysmith.tests.definitions.Compilation;
import dev.keysmith.tests.definitions.Generated;
import java.io.Closeable;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random histories, compiled together. Each release has a class loader, so that names repeat. */
public final class Histories implements Closeable {
  /** Records that one earlier release wrote, and the newest class, which reads them. */
  public record FormerRecords(Generated reader, List<byte[]> records) {}

  final List<History> all;
  private final List<URLClassLoader> loaders = new ArrayList<>();

  /** The classes of release n, from 0, go to the subfolder {@code release-n}. */
  public Histories(int firstSeed, int count, Path folder) throws IOException {
    all = IntStream.range(firstSeed, firstSeed + count).mapToObj(History::new).toList();
    for (int release = 0; release < History.RELEASES; release++) {
      Map<String, String> packages = new LinkedHashMap<>();
      for (History history : all) {
        packages.put(history.packageName(), history.source(release));
      }
      loaders.add(Compilation.compile(packages, folder.resolve("release-" + release)));
    }
  }

  List<Release> releasesOf(History history) {
    return IntStream.range(0, History.RELEASES)
        .mapToObj(number -> new Release(history, number, loaders.get(number)))
        .toList();
  }

  /** Two entries for each history. */
  public List<FormerRecords> formerRecords() {
    List<FormerRecords> found = new ArrayList<>();
    for (History history : all) {
      Oracle oracle = new Oracle(history);
      List<Release> releases = releasesOf(history);
      for (Release writer : releases.subList(0, History.RELEASES - 1)) {
        List<byte[]> records =
            Stream.generate(() -> writer.holding(oracle.draw(History.ROOT, writer.number())))
                .limit(8)
                .map(Generated::bytesOf)
                .toList();
        found.add(new FormerRecords(releases.get(History.RELEASES - 1).root(), records));
      }
    }
    return found;
  }

  @Override
  public void close() throws IOException {
    for (URLClassLoader loader : loaders) {
      loader.close();
    }
  }
}
