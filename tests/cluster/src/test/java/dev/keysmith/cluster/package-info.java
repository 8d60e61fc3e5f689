/** Runs the packaged example on HDFS and YARN, with a JVM for each container. */
package dev.keysmith.cluster;
