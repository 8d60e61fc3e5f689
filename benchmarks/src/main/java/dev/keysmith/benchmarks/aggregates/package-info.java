/** Whole jobs that add up each group's rows. */
package dev.keysmith.benchmarks.aggregates;
