package dev.keysmith.example.cli;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.spi.LoggingEvent;
import org.jspecify.annotations.Nullable;

/** Silences Hadoop's log, and listens to it: the local runner tells why a job failed only there. */
final class HadoopLog extends AppenderSkeleton implements AutoCloseable {
  private static final int WAIT_SECONDS = 2;

  private final Logger root = Logger.getRootLogger();
  private final Logger localRunner = Logger.getLogger("org.apache.hadoop.mapred.LocalJobRunner");
  private final Level levelBefore = root.getLevel();
  private final BlockingQueue<Throwable> failures = new LinkedBlockingQueue<>();

  HadoopLog(boolean verbose) {
    root.setLevel(verbose ? Level.INFO : Level.OFF);
    if (verbose && !root.getAllAppenders().hasMoreElements()) {
      root.addAppender(
          new ConsoleAppender(new PatternLayout("%d %p %c{1}: %m%n"), ConsoleAppender.SYSTEM_ERR));
    }
    localRunner.setLevel(verbose ? Level.INFO : Level.WARN);
    localRunner.setAdditivity(verbose);
    localRunner.addAppender(this);
  }

  /** Turns the log off for the time when no job runs. */
  static void silence() {
    Logger.getRootLogger().setLevel(Level.OFF);
  }

  /** Returns why a local job failed. It waits, as the runner fails a job before it logs why. */
  @Nullable Throwable localFailure() throws InterruptedException {
    return failures.poll(WAIT_SECONDS, TimeUnit.SECONDS);
  }

  @Override
  protected void append(LoggingEvent event) {
    if (event.getThrowableInformation() != null) {
      failures.add(event.getThrowableInformation().getThrowable());
    }
  }

  @Override
  public boolean requiresLayout() {
    return false;
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      localRunner.removeAppender(this);
      localRunner.setLevel(null);
      localRunner.setAdditivity(true);
      root.setLevel(levelBefore);
    }
  }
}
