/** How a job and a compilation grow with their size. */
package dev.keysmith.benchmarks.scale;
