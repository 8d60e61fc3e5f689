package dev.keysmith.benchmarks.jobs;

import static dev.keysmith.benchmarks.report.Table.label;

import dev.keysmith.benchmarks.race.Line;
import dev.keysmith.benchmarks.race.LocalRun;
import dev.keysmith.benchmarks.race.Workload;
import dev.keysmith.benchmarks.rows.Input;
import dev.keysmith.benchmarks.rows.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One secondary sort to measure, spelled like {@code order/skewed/combined/tuned/1000}. */
public record Scenario(
    Shape key, Input input, Values values, boolean tuned, boolean compressed, int rows)
    implements Workload<SortPeer> {
  /** Takes the parts in any order. The rows of a heavy value default to a share of the usual. */
  public static Scenario parse(String spelling, int usualRows) {
    List<String> parts = new ArrayList<>(List.of(spelling.split("/", -1)));
    Shape key = take(parts, Shape.KEYS);
    Input input = take(parts, List.of(Input.values()));
    Values values = take(parts, List.of(Values.values()));
    boolean tuned = parts.remove("tuned");
    boolean compressed = parts.remove("compressed");
    int rows =
        Math.max(1, usualRows / (values == Values.ARRAY ? 400 : values == Values.WIDE ? 2 : 1));
    if (!parts.isEmpty() && parts.get(0).matches("[1-9][0-9]{0,8}")) {
      rows = Integer.parseInt(parts.remove(0));
    }
    if (!parts.isEmpty()) {
      throw new IllegalArgumentException(
          "The shape " + spelling + " has an unknown or repeated part: " + parts + ". See --help.");
    }
    if (values == Values.DECODED && key != Shape.ORDER) {
      throw new IllegalArgumentException("In " + spelling + ", decoded needs the key order.");
    }
    return new Scenario(key, input, values, tuned, compressed, rows);
  }

  /** Removes and returns the choice that the parts name, or else returns the first. */
  private static <E extends Enum<E>> E take(List<String> parts, List<E> choices) {
    for (E choice : choices) {
      if (parts.remove(label(choice))) {
        return choice;
      }
    }
    return choices.get(0);
  }

  @Override
  public String inputName() {
    return label(key) + "-" + label(input) + "-" + rows;
  }

  @Override
  public void writeInput(Path file) throws IOException {
    Line.write(input.rows(key, rows), file);
  }

  @Override
  public void run(SortPeer peer, LocalRun run) throws Exception {
    SortJob.run(this, peer, run);
  }

  @Override
  public int heapMegabytesPerTask() {
    return tuned ? 2048 : Workload.super.heapMegabytesPerTask();
  }

  @Override
  public String toString() {
    return label(key)
        + (input == Input.RANDOM ? "" : "/" + label(input))
        + (values == Values.NONE ? "" : "/" + label(values))
        + (tuned ? "/tuned" : "")
        + (compressed ? "/compressed/" : "/")
        + rows;
  }
}
