package dev.keysmith.benchmarks.micro;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * One peer's operation on several beans in one JVM, as in a real job. Each JMH iteration measures
 * the next case.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Rotation {
  private static final long SLICE_MILLIS = 1;
  private static final long WINDOW_MILLIS = 400;
  private static final int MOST_WINDOWS = 50;

  @Param public Contender peer;
  @Param public Operation operation;

  /** Separated by spaces. */
  @Param("ORDER/RANDOM")
  public String cases;

  private final List<Consumer<Blackhole>> batches = new ArrayList<>();
  private Consumer<Blackhole> current;
  private int iterations;

  /**
   * Mixes the cases, so that shared code is not compiled for the first alone, until the JIT
   * compiler is busy for less than a tenth of the time.
   */
  @Setup
  public void setUp(Blackhole results) throws ReflectiveOperationException {
    for (String measured : cases.split(" ", -1)) {
      batches.add(OwnClasses.batch(peer, operation, Case.parse(measured)));
    }
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    for (int window = 0; window < MOST_WINDOWS; window++) {
      long before = compiler.getTotalCompilationTime();
      repeatFor(
          WINDOW_MILLIS,
          () -> batches.forEach(batch -> repeatFor(SLICE_MILLIS, () -> batch.accept(results))));
      if (compiler.getTotalCompilationTime() - before < WINDOW_MILLIS / 10) {
        return;
      }
    }
  }

  private static void repeatFor(long millis, Runnable work) {
    long start = System.nanoTime();
    do {
      work.run();
    } while (System.nanoTime() - start < TimeUnit.MILLISECONDS.toNanos(millis));
  }

  @Setup(Level.Iteration)
  public void nextCase() {
    current = batches.get(iterations++ % batches.size());
  }

  @Benchmark
  public void batch(Blackhole results) {
    current.accept(results);
  }
}
