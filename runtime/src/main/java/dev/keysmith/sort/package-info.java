/**
 * What runs inside a task, between the mapper and the reducer. Users meet only the counters, here
 * and in {@code top}.
 */
package dev.keysmith.sort;
