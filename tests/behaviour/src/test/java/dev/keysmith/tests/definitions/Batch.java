package dev.keysmith.tests.definitions;

import java.io.Closeable;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Random bean definitions, compiled together. */
public final class Batch implements Closeable {
  /** One definition, with its source, its generated class and beans that often tie. */
  public static final class Case {
    final Definition definition;
    final String source;
    public final Generated generated;
    public final List<Object> beans = new ArrayList<>();

    private Case(Definition definition, String source, ClassLoader loader, Random random) {
      this.definition = definition;
      this.source = source;
      this.generated = Generated.of(loader, definition.source());
      for (int family = 0; family < 3; family++) {
        long seed = random.nextLong();
        for (double change : new double[] {0, 0, 0, 0.03, 0.1, 0.1, 0.3}) {
          beans.add(definition.value(new Dice(seed, random, change, loader)));
        }
      }
    }
  }

  public final List<Case> cases = new ArrayList<>();
  private final URLClassLoader loader;
  private final Path folder;

  public Batch(long seed, int size, Path folder) throws IOException {
    Random random = new Random(seed);
    RandomBeans beans = new RandomBeans(random);
    Map<String, String> sources = new LinkedHashMap<>();
    List<Definition> definitions = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      definitions.add(beans.nextIn("p" + i));
      sources.put("p" + i, beans.declarations());
    }
    loader = Compilation.compile(sources, folder);
    this.folder = folder;
    for (int i = 0; i < size; i++) {
      cases.add(new Case(definitions.get(i), sources.get("p" + i), loader, random));
    }
  }

  /** Every type that the definitions are made of, as source code spells it. */
  private static List<String> supportedTypes() {
    List<String> names = new ArrayList<>(List.of("Optional", Leaves.FOREIGN.source()));
    Leaves.PRIMITIVES.forEach(shape -> names.add(shape.source()));
    RandomTypes.SIMPLE.forEach(shape -> names.add(shape.source()));
    Container.ALL.forEach(container -> names.add(container.name()));
    return names;
  }

  /** The supported types that a piece of source code does not name. */
  public static List<String> typesMissingFrom(String source) {
    List<String> words = List.of(source.split("[^\\w.\\[\\]]+", -1));
    return supportedTypes().stream().filter(type -> !words.contains(type)).toList();
  }

  /** Checks that an incremental build, which sees only class files, generates the same code. */
  int assertSameFromClassFiles() throws IOException {
    return Compilation.assertSameFromClassFiles(folder);
  }

  public List<String> missingTypes() {
    return typesMissingFrom(String.join("\n", cases.stream().map(one -> one.source).toList()));
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}
