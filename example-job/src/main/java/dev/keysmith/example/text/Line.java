package dev.keysmith.example.text;

import org.jspecify.annotations.Nullable;

/**
 * One line of a file, without its line end.
 *
 * @param offset how many bytes come before it
 * @param problem why the text is incomplete, if it is
 */
public record Line(long offset, String text, @Nullable String problem) {}
