/**
 * The one shuffle plug-in. It merges what Hadoop fetches, or else runs the plug-in that the job
 * had, and passes the sorted rows through the plan's stages. Not for users.
 */
package dev.keysmith.sort.reduce;
