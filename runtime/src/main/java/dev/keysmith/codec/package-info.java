/**
 * A codec for each type: the code that writes and reads its encoding, which is its bytes. Generated
 * code calls this package; users do not.
 *
 * <p>Every encoding sorts as unsigned bytes and is never a prefix of another of its type, so
 * encodings can be joined and inverted. {@code docs/format.md} specifies them.
 */
package dev.keysmith.codec;
