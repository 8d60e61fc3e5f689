package dev.keysmith.benchmarks.report;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/** The seconds that one run took: on the clock, and of CPU in all the threads of its JVM. */
public record Timing(double wall, double cpu) {
  /** What is timed. */
  public interface Work {
    void run() throws Exception;
  }

  public static Timing of(Work work) throws Exception {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    long cpu = system.getProcessCpuTime();
    long wall = System.nanoTime();
    work.run();
    return new Timing((System.nanoTime() - wall) / 1e9, (system.getProcessCpuTime() - cpu) / 1e9);
  }

  /** Leaves it in a file, for the JVM that started this one. */
  public void write(Path file) throws IOException {
    Files.writeString(file, wall + " " + cpu);
  }

  public static Timing read(Path file) throws IOException {
    String[] seconds = Files.readString(file).split(" ", -1);
    return new Timing(Double.parseDouble(seconds[0]), Double.parseDouble(seconds[1]));
  }

  @Override
  public String toString() {
    return Samples.digits(wall) + " s, " + Samples.digits(cpu) + " s of CPU";
  }
}
