/**
 * Sorts and merges rows by their keys' bytes. It imports nothing of Hadoop. Not for users.
 *
 * <p>A <em>row</em> is a key and a value in the form that {@link dev.keysmith.sort.engine.Framing}
 * describes. Rows gather in a <em>batch</em>, which is sorted into a <em>run</em>: a sorted
 * sequence for each partition, in memory or in a file. A <em>segment</em> is one partition of a
 * run.
 */
package dev.keysmith.sort.engine;
