package dev.keysmith.example.cli;

import dev.keysmith.example.jobs.WordGroups;
import dev.keysmith.example.text.TextLines;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "word-groups", description = "Groups words by a computed key.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class WordGroupsCommand extends JobCommand {
  @Option(
      names = "--alone",
      required = true,
      paramLabel = "WORD",
      description = "Each occurrence of it is a group; all other words share one.")
  String alone;

  @Parameters(index = "0", paramLabel = "INPUT", description = "Text: a file, folder or glob.")
  Path input;

  @Parameters(index = "1", paramLabel = "OUTPUT", description = "A new folder.")
  Path output;

  @Override
  Path output() {
    return output;
  }

  @Override
  void setInput(Configuration conf, Summary summary) throws IOException {
    require(WordGroups.WORD.matcher(alone).matches(), "--alone takes one word.");
    TextLines.FILES.set(conf, input);
  }

  @Override
  void configure(Job job) {
    WordGroups.configure(job, alone);
  }
}
