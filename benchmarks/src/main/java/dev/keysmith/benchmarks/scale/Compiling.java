package dev.keysmith.benchmarks.scale;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** The whole of javac, on that many beans and on what the processor generates for them. */
final class Compiling implements Subject {
  private static final String BEAN =
      """
      package beans;
      import dev.keysmith.*;
      @WritableBean
      public record Bean%d(@GroupBy String id, @SortDesc java.math.BigDecimal price,
          @SortAsc long time, int count, java.util.List<String> tags) {}
      """;

  @Override
  public void prepare(int beans, Path input) throws IOException {
    for (int i = 0; i < beans; i++) {
      Files.writeString(source(input, i), BEAN.formatted(i));
    }
  }

  @Override
  public void run(int beans, Path input, Path output) {
    List<String> arguments = new ArrayList<>(List.of("-d", output.toString()));
    arguments.addAll(List.of("-processorpath", System.getProperty("java.class.path")));
    for (int i = 0; i < beans; i++) {
      arguments.add(source(input, i).toString());
    }
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, arguments.toArray(String[]::new));
    if (status != 0 || !Files.exists(output.resolve("beans/Bean0Writable.class"))) {
      throw new IllegalStateException("javac failed, or did not run the processor.");
    }
  }

  private static Path source(Path input, int bean) {
    return input.resolve("Bean" + bean + ".java");
  }
}
