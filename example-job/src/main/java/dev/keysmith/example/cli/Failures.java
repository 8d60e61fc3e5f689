package dev.keysmith.example.cli;

import dev.keysmith.example.text.BadInput;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.util.StringUtils;

/** Finds the real cause of a failure among the exceptions that Hadoop wraps around it. */
final class Failures {
  /** From a cluster, a task's exception comes as the text of its stack trace. */
  private static final Pattern MESSAGE_IN_TRACE =
      Pattern.compile("(?s)\\b(?:BadInput|IOException): (.*?)\\R\tat ");

  private Failures() {}

  static String describe(Throwable failure) {
    Throwable root = failure;
    while (!(root instanceof BadInput) && root.getCause() != null) {
      root = root.getCause();
    }
    if (root instanceof OutOfMemoryError) {
      return root + ". Give Java more, as in JAVA_OPTS=-Xmx4g.";
    }
    if (!(root instanceof IOException) || root.getMessage() == null) {
      return StringUtils.stringifyException(root).strip();
    }
    Matcher inTrace = MESSAGE_IN_TRACE.matcher(root.getMessage());
    if (inTrace.find()) {
      return inTrace.group(1);
    }
    boolean explained =
        !(failure instanceof IOException)
            || String.valueOf(failure.getMessage()).contains(root.getMessage());
    return explained || root instanceof BadInput
        ? root.getMessage()
        : failure.getMessage() + ": " + root.getMessage();
  }
}
