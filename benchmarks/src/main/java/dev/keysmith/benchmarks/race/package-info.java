/** What the whole-job benchmarks share: inputs, settings, and timing the contenders in turn. */
package dev.keysmith.benchmarks.race;
