package dev.keysmith.example.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.GenericOptionsParser;

/** Picks out Hadoop's generic options, which its own parser finds only before all others. */
final class HadoopOptions {
  private static final Set<String> WITH_VALUE =
      Set.of("-D", "-fs", "-jt", "-conf", "-files", "-libjars", "-archives", "-tokenCacheFile");

  private final Configuration conf;
  private final List<String> generic = new ArrayList<>();
  private final List<String> others = new ArrayList<>();

  HadoopOptions(Configuration conf, String[] args) {
    this.conf = conf;
    for (int i = 0; i < args.length; i++) {
      if (others.contains("--")) {
        others.add(args[i]);
      } else if (WITH_VALUE.contains(args[i]) && i + 1 < args.length) {
        generic.add(args[i]);
        generic.add(args[++i]);
      } else if (args[i].startsWith("-D") && args[i].contains("=")) {
        generic.add("-D");
        generic.add(args[i].substring("-D".length()));
      } else {
        others.add(args[i]);
      }
    }
  }

  String[] otherArguments() {
    return others.toArray(String[]::new);
  }

  Configuration apply() throws IOException {
    for (int i = 0; i < generic.size(); i += 2) {
      // Hadoop silently ignores a -D that has no value.
      if (generic.get(i).equals("-D") && !generic.get(i + 1).contains("=")) {
        throw new IOException("-D takes name=value, not " + generic.get(i + 1));
      }
    }
    if (!new GenericOptionsParser(conf, generic.toArray(String[]::new)).isParseSuccessful()) {
      throw new IOException("Hadoop does not understand " + String.join(" ", generic));
    }
    return conf;
  }
}
