/** What it costs to read a record of a former layout. */
package dev.keysmith.benchmarks.revisions;
