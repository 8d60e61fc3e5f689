/**
 * Tests keys and reducers in memory, with any test framework or none. {@link
 * dev.keysmith.testing.MigrationCheck} holds a generated key against the one that it replaces, and
 * {@link dev.keysmith.testing.ReducerInput} runs a reducer.
 */
package dev.keysmith.testing;
