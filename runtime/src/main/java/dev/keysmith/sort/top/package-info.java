/**
 * The top rows of each group: a bounded filter before the shuffle, and an exact cut after it. Apart
 * from the counters, it is not for users.
 *
 * <p>A row's <em>standing</em> is the start of its key's payload that decides its place in the top:
 * with ties, the group and sort properties; without, the whole payload.
 */
package dev.keysmith.sort.top;
