package dev.keysmith.tests.stored;

import dev.keysmith.io.BeanWritable;
import dev.keysmith.tests.definitions.Compilation;
import dev.keysmith.tests.definitions.Generated;
import dev.keysmith.tests.definitions.Reflection;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * A record's components and the arguments for its constructor, as source code. A single argument
 * goes to every component.
 */
record Specimen(String components, String arguments) {
  /** Gives a Writable for each specimen. They may use the types in {@code declarations}. */
  static List<BeanWritable<Object>> compile(
      List<Specimen> specimens, String declarations, Path folder) throws IOException {
    List<String> records = specimens.stream().map(Specimen::components).distinct().toList();
    StringBuilder source = new StringBuilder(declarations);
    for (int i = 0; i < records.size(); i++) {
      source.append("@WritableBean record Bean%s(%s) {}\n".formatted(i, records.get(i)));
    }
    source.append("class Arguments { Object[][] all() { return new Object[][] {\n");
    specimens.forEach(specimen -> source.append("{" + specimen.arguments + "},\n"));
    source.append("}; } }");

    List<BeanWritable<Object>> writables = new ArrayList<>();
    try (URLClassLoader loader = Compilation.compile(Map.of("p", source.toString()), folder)) {
      Object[][] all =
          (Object[][])
              Reflection.call(Reflection.construct(Reflection.load(loader, "p.Arguments")), "all");
      for (int i = 0; i < all.length; i++) {
        String name = "p.Bean" + records.indexOf(specimens.get(i).components);
        Class<?> type = Reflection.load(loader, name);
        Object[] arguments =
            all[i].length == 1
                ? Collections.nCopies(type.getRecordComponents().length, all[i][0]).toArray()
                : all[i];
        writables.add(Generated.of(loader, name).holding(Reflection.construct(type, arguments)));
      }
    }
    return writables;
  }
}
