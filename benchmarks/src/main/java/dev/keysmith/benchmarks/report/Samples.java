package dev.keysmith.benchmarks.report;

import java.util.Arrays;
import java.util.Locale;

/** Repeated measurements of one thing. */
public final class Samples {
  private double[] sorted = {};

  public void add(double sample) {
    sorted = Arrays.copyOf(sorted, sorted.length + 1);
    sorted[sorted.length - 1] = sample;
    Arrays.sort(sorted);
  }

  public double median() {
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  /** The median and the range, such as {@code 12.3 (12.1–12.9)}. */
  @Override
  public String toString() {
    return digits(median()) + range(sorted.length > 1, least(), most());
  }

  /** The ratio of the medians, and the least and greatest ratio of any two samples. */
  public String over(Samples base) {
    return medianOver(base)
        + range(
            sorted.length + base.sorted.length > 2, least() / base.most(), most() / base.least());
  }

  /** The ratio of the medians alone. */
  public String medianOver(Samples base) {
    return digits(median() / base.median()) + "×";
  }

  /** At least three significant digits, from 1 up. */
  public static String digits(double number) {
    return String.format(
        Locale.ROOT, number < 10 ? "%.2f" : number < 100 ? "%.1f" : "%,.0f", number);
  }

  private static String range(boolean known, double least, double most) {
    return known ? " (" + digits(least) + "–" + digits(most) + ")" : "";
  }

  private double least() {
    return sorted[0];
  }

  private double most() {
    return sorted[sorted.length - 1];
  }
}
