/** Whole jobs on Hadoop's own keys, with the sorter and with Hadoop's sort. */
package dev.keysmith.benchmarks.hadoopkeys;
