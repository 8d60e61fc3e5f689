package dev.keysmith.benchmarks.report;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A Markdown table. Rows and columns appear in the order in which they are first used. */
public final class Table {
  private final String caption;
  private final Set<String> columns = new LinkedHashSet<>();
  private final Map<String, Map<String, String>> rows = new LinkedHashMap<>();
  private final Map<String, DoubleSummaryStatistics> logRatios = new LinkedHashMap<>();

  public Table(String caption) {
    this.caption = caption;
  }

  /** A constant as the command line and the tables spell it. */
  public static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public void put(String row, String column, String cell) {
    columns.add(column);
    rows.computeIfAbsent(row, unused -> new LinkedHashMap<>()).put(column, cell);
  }

  /** Puts the first contender's own figure, and each other one's as a multiple of it. */
  public void putRatios(String row, String unit, Map<? extends Enum<?>, Samples> contenders) {
    Samples base = contenders.values().iterator().next();
    contenders.forEach(
        (contender, samples) -> {
          if (samples.equals(base)) {
            put(row, label(contender) + ", " + unit, samples.toString());
          } else {
            put(row, label(contender), samples.over(base));
            logRatios
                .computeIfAbsent(label(contender), unused -> new DoubleSummaryStatistics())
                .accept(Math.log(samples.median() / base.median()));
          }
        });
  }

  /** Like {@link #putRatios}, with the median of each contender's CPU beside its wall time. */
  public void putTimingsAcross(String row, Map<?, Timings> contenders) {
    Timings base = contenders.values().iterator().next();
    contenders.forEach(
        (contender, timings) -> {
          if (timings.equals(base)) {
            put(row, contender + ", s", timings.wall().toString());
            put(row, contender + ", CPU s", Samples.digits(timings.cpu().median()));
          } else {
            put(row, contender.toString(), timings.wall().over(base.wall()));
            put(row, contender + ", CPU", timings.cpu().medianOver(base.cpu()));
          }
        });
  }

  /** Gives each contender a row: its seconds, and those as multiples of the first one's. */
  public void putTimingsDown(Map<?, Timings> contenders) {
    Timings base = contenders.values().iterator().next();
    contenders.forEach(
        (contender, timings) -> {
          String row = contender.toString();
          boolean first = timings.equals(base);
          put(row, "wall, s", timings.wall().toString());
          put(row, "wall ratio", first ? "" : timings.wall().over(base.wall()));
          put(row, "CPU, s", timings.cpu().toString());
          put(row, "CPU ratio", first ? "" : timings.cpu().over(base.cpu()));
        });
  }

  /** Adds a row that sums up each column of ratios. */
  public void putGeometricMeans() {
    logRatios.forEach(
        (column, logs) ->
            put("geometric mean", column, Samples.digits(Math.exp(logs.getAverage())) + "×"));
  }

  /** Prints the caption and the table in UTF-8, whatever the locale. */
  public void print() {
    new PrintStream(System.out, true, StandardCharsets.UTF_8).println(this);
  }

  @Override
  public String toString() {
    List<String> lines = new ArrayList<>(List.of(caption, ""));
    lines.add("| | " + String.join(" | ", columns) + " |");
    lines.add("|---|" + "---:|".repeat(columns.size()));
    rows.forEach(
        (row, cells) -> {
          List<String> filled = columns.stream().map(name -> cells.getOrDefault(name, "")).toList();
          lines.add("| " + row + " | " + String.join(" | ", filled) + " |");
        });
    return String.join("\n", lines) + "\n";
  }
}
