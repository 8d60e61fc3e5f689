/**
 * What the two sides of the sorter share: runs in Hadoop's intermediate files, and the test of
 * whether the sorter may run. With {@code map} and {@code reduce}, it holds all uses of Hadoop's
 * private classes. Not for users.
 */
package dev.keysmith.sort.files;
