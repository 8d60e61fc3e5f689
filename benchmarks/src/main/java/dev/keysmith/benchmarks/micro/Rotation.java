package dev.keysmith.benchmarks.micro;

import java.util.ArrayList;
import java.util.List;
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
  /** Enough batches of each case for the JIT compiler to have profiled them all. */
  private static final int MIXED_BATCHES = 200;

  @Param public Contender peer;
  @Param public Operation operation;

  /** Separated by spaces. */
  @Param("ORDER/RANDOM")
  public String cases;

  private final List<Consumer<Blackhole>> batches = new ArrayList<>();
  private Consumer<Blackhole> current;
  private int iterations;

  /** Mixes the cases, so that shared code is not compiled for the first alone. */
  @Setup
  public void setUp(Blackhole results) throws ReflectiveOperationException {
    for (String measured : cases.split(" ", -1)) {
      batches.add(OwnClasses.batch(peer, operation, Case.parse(measured)));
    }
    for (int i = 0; i < MIXED_BATCHES; i++) {
      batches.forEach(batch -> batch.accept(results));
    }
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
