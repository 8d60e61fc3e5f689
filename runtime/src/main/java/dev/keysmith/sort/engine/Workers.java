package dev.keysmith.sort.engine;

import java.io.InterruptedIOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Starts and stops executors of one thread. */
public final class Workers {
  /**
   * A thread is kept between pieces of work, because Hadoop, for each row that it reads, sums the
   * statistics of every thread that has ever used the file system. It ends after a rest this long,
   * because a reduce task that fails closes nothing.
   */
  private static final int REST_MINUTES = 2;

  private Workers() {}

  /** Makes an executor that works in order. Its thread starts with the first piece of work. */
  public static ExecutorService start(ThreadFactory threads) {
    ThreadPoolExecutor worker =
        new ThreadPoolExecutor(
            1, 1, REST_MINUTES, TimeUnit.MINUTES, new LinkedBlockingQueue<>(), threads);
    worker.allowCoreThreadTimeOut(true);
    return worker;
  }

  /** For code that may throw only an {@code IOException}. The thread stays interrupted. */
  public static InterruptedIOException interrupted(String what, InterruptedException cause) {
    Thread.currentThread().interrupt();
    InterruptedIOException failure = new InterruptedIOException(what + " was interrupted");
    failure.initCause(cause);
    return failure;
  }

  /** Interrupts its work and waits for that to end, so that the caller may delete its files. */
  public static void stop(ExecutorService worker) {
    worker.shutdownNow();
    boolean interrupted = false;
    while (!worker.isTerminated()) {
      try {
        worker.awaitTermination(REST_MINUTES, TimeUnit.MINUTES);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
