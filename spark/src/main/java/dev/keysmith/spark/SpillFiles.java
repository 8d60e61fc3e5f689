package dev.keysmith.spark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.TaskContext;

/** Makes the files of one sort, and deletes those that are left when the task ends. */
final class SpillFiles {
  static final String TASK_ENDED =
      "The rows of KeysmithSpark.shuffle were read after their task had ended. Copy those that must outlive it.";

  private final TaskContext task;
  private final List<SpillFile> made = new ArrayList<>();
  private boolean ended;

  SpillFiles(TaskContext task) {
    this.task = task;
    task.addTaskCompletionListener(new OnTaskEnd(this::deleteAll));
  }

  /** Moves all that is left of the rows into a new file, and closes them. */
  synchronized SpillFile write(MergedBytes rows, int largestRow) throws IOException {
    try {
      if (ended) {
        throw new IOException(TASK_ENDED);
      }
      SpillFile file = new SpillFile(task, largestRow);
      made.add(file);
      task.taskMetrics().incDiskBytesSpilled(file.write(rows));
      return file;
    } finally {
      rows.close();
    }
  }

  private synchronized void deleteAll() {
    ended = true;
    made.forEach(SpillFile::close);
    made.clear();
  }
}
