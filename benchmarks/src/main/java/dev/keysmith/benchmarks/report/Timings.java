package dev.keysmith.benchmarks.report;

/** Repeated timings of one thing. */
public record Timings(Samples wall, Samples cpu) {
  public Timings() {
    this(new Samples(), new Samples());
  }

  public void add(Timing timing) {
    wall.add(timing.wall());
    cpu.add(timing.cpu());
  }
}
