/** The secondary sort as a whole job, on several shapes of key, input and value. */
package dev.keysmith.benchmarks.jobs;
