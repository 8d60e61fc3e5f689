package dev.keysmith.example.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;

/** Runs a job with little noise. If it fails or is interrupted, leaves nothing behind. */
final class JobRun implements AutoCloseable {
  private static final int LOCAL_POLL_MILLIS = 20;
  private static final int CLUSTER_POLL_MILLIS = 250;
  private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(3);
  private static final int EVENTS_AT_ONCE = 1000;

  /** A step that may run a job of its own, as sampling for a total order does. */
  interface Preparation {
    void run() throws IOException;
  }

  private final Job job;
  private final HadoopLog log;
  private final PrintWriter progress;
  private final boolean local;
  private final java.nio.file.Path scratch = Files.createTempDirectory("keysmith");
  private final Runnable onInterrupt = this::cleanUp;
  private volatile boolean ownsOutput;
  private int eventsSeen;
  private @Nullable String taskFailure;

  JobRun(Job job, HadoopLog log, PrintWriter progress) throws IOException {
    this.job = job;
    this.log = log;
    this.progress = progress;
    this.local = Defaults.isLocal(job.getConfiguration());
    if (local) {
      Defaults.tuneLocalRunner(job, scratch);
    }
    // The higher priority runs the clean-up before Hadoop closes its file systems.
    ShutdownHookManager.get().addShutdownHook(onInterrupt, FileSystem.SHUTDOWN_HOOK_PRIORITY + 1);
  }

  void prepare(Preparation preparation) throws IOException, InterruptedException {
    CompletableFuture<Void> notice =
        new CompletableFuture<Void>().completeOnTimeout(null, PROGRESS_NANOS, TimeUnit.NANOSECONDS);
    var unused = notice.thenRun(() -> progress.println("sampling the keys"));
    try {
      preparation.run();
    } catch (IOException e) {
      Throwable cause = local ? log.localFailure() : null;
      throw cause == null ? e : taskFailed(cause);
    } finally {
      notice.cancel(false);
    }
  }

  void toCompletion() throws IOException, InterruptedException, ClassNotFoundException {
    job.submit();
    ownsOutput = true;
    long lastShown = System.nanoTime();
    String shown = "";
    while (!job.isComplete()) {
      Thread.sleep(local ? LOCAL_POLL_MILLIS : CLUSTER_POLL_MILLIS);
      noteTaskFailures();
      if (System.nanoTime() - lastShown > PROGRESS_NANOS
          && isProgressTrue()
          && !progressLine().equals(shown)) {
        lastShown = System.nanoTime();
        shown = progressLine();
        progress.println(shown);
      }
    }
    if (!job.isSuccessful()) {
      throw failure();
    }
    ownsOutput = false;
  }

  /** The local runner calls a whole phase complete for a moment each time that a task ends. */
  private boolean isProgressTrue() throws IOException {
    float reduce = job.reduceProgress();
    return !local || (reduce > 0 ? reduce : job.mapProgress()) < 1;
  }

  private String progressLine() throws IOException {
    return String.format(
        Locale.ROOT,
        "map %3.0f%%, reduce %3.0f%%",
        100 * job.mapProgress(),
        100 * job.reduceProgress());
  }

  /** Collects why tasks failed. Once the job ends, only a history server could tell. */
  private void noteTaskFailures() throws IOException, InterruptedException {
    for (TaskCompletionEvent event : job.getTaskCompletionEvents(eventsSeen, EVENTS_AT_ONCE)) {
      eventsSeen++;
      if (event.getStatus() == TaskCompletionEvent.Status.FAILED
          || event.getStatus() == TaskCompletionEvent.Status.TIPFAILED) {
        String[] diagnostics = job.getTaskDiagnostics(event.getTaskAttemptId());
        if (diagnostics != null && diagnostics.length > 0) {
          taskFailure = String.join("\n", diagnostics);
        }
      }
    }
  }

  private IOException failure() throws IOException, InterruptedException {
    JobStatus status = job.getStatus();
    if (status.getState() == JobStatus.State.KILLED) {
      return new IOException("The job was killed.");
    }
    if (local) {
      return taskFailed(log.localFailure());
    }
    noteTaskFailures();
    return new IOException(taskFailure != null ? taskFailure : status.getFailureInfo());
  }

  private static IOException taskFailed(@Nullable Throwable cause) {
    return new IOException(
        cause == null ? "A task failed; --verbose shows why." : "In a task", cause);
  }

  private void cleanUp() {
    try {
      if (ownsOutput) {
        ownsOutput = false;
        if (!job.isComplete()) {
          job.killJob();
        }
        Path output = FileOutputFormat.getOutputPath(job);
        output.getFileSystem(job.getConfiguration()).delete(output, true);
      }
    } catch (IOException e) {
      progress.println("Could not remove the unfinished output: " + e.getMessage());
    } finally {
      FileUtil.fullyDelete(scratch.toFile());
    }
  }

  @Override
  public void close() {
    if (!ShutdownHookManager.get().isShutdownInProgress()) {
      ShutdownHookManager.get().removeShutdownHook(onInterrupt);
      cleanUp();
    }
  }
}
