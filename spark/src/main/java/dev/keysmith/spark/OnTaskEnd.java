package dev.keysmith.spark;

import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;

/** Cleans up when a task succeeds, fails or is killed. */
final class OnTaskEnd implements TaskCompletionListener {
  private final Runnable cleanUp;

  OnTaskEnd(Runnable cleanUp) {
    this.cleanUp = cleanUp;
  }

  @Override
  public void onTaskCompletion(TaskContext task) {
    cleanUp.run();
  }
}
