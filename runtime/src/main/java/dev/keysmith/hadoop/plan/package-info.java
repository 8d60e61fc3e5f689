/**
 * A job's plan: what {@code Keysmith.configure} and its chained calls asked for, how that is
 * stored, and the checks that the job still fits it. Not for users.
 */
package dev.keysmith.hadoop.plan;
