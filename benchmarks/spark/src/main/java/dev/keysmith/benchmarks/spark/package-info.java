/**
 * Races on Spark in local mode. Every contender starts from the same beans, made in its tasks, and
 * ends by handing every property of every result to one checksum.
 */
package dev.keysmith.benchmarks.spark;
