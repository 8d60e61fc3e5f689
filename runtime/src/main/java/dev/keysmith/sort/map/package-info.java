/**
 * The one map output collector. It serializes each row once, and passes the bytes through the
 * plan's stages to the sorter, or else to the collector that the job had. Not for users.
 */
package dev.keysmith.sort.map;
