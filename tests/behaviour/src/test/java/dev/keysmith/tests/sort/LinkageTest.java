package dev.keysmith.tests.sort;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keysmith.sort.SorterCounter;
import dev.keysmith.tests.sort.Workload.Shape;
import dev.keysmith.tests.sort.Workload.Values;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * On a Hadoop whose private classes have changed, the job still runs. The change is made from the
 * other end: the sorter is loaded with one of the names that it uses misspelled.
 */
class LinkageTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "NameThatIsNotUsed, 1, 1",
    "IFileOutputStream, 0, 0",
    "wrapIfNecessary, 0, 0",
    "getSortPhase, 0, 1",
    "getSpillFileForWrite, 0, 1",
    "getMergedMapOutputsCounter, 1, 0",
    "getDescription, 1, 0"
  })
  void aMissingMemberIsFoundInTime(String name, int maps, int reduces) throws Exception {
    JobConf job = Settings.job(folder, Map.of());
    Workload work = new Workload(1, Shape.RANDOM, Values.SMALL, 500);
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    thread.setContextClassLoader(new Misspelling(name));
    job.setClassLoader(thread.getContextClassLoader());
    try {
      JobRun run = JobRun.of(job, List.of(work::emit), false);
      assertThat(run.succeeded()).isTrue();
      assertThat(run.counter(TaskCounter.REDUCE_INPUT_RECORDS)).isEqualTo(work.rows());
      assertThat(run.counter(SorterCounter.MAP_TASKS)).isEqualTo(maps);
      assertThat(run.counter(SorterCounter.REDUCE_TASKS)).isEqualTo(reduces);
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  private static final class Misspelling extends ClassLoader {
    private final String name;

    Misspelling(String name) {
      super(LinkageTest.class.getClassLoader());
      this.name = name;
    }

    @Override
    protected synchronized Class<?> loadClass(String type, boolean resolve)
        throws ClassNotFoundException {
      if (!type.startsWith("dev.keysmith.sort.")) {
        return super.loadClass(type, resolve);
      }
      Class<?> loaded = findLoadedClass(type);
      return loaded != null ? loaded : misspell(type);
    }

    private Class<?> misspell(String type) {
      try (InputStream in = getResourceAsStream(type.replace('.', '/') + ".class")) {
        // A name of the same length keeps the class file valid.
        byte[] bytes =
            new String(in.readAllBytes(), ISO_8859_1)
                .replace(name, "X" + name.substring(1))
                .getBytes(ISO_8859_1);
        return defineClass(type, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
