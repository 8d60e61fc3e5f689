package dev.keysmith.codec;

/** The JVM looks for this name while it verifies 0.1.0's code, on the way to {@link Layout}. */
interface Encoding {}
