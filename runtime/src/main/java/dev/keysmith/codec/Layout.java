package dev.keysmith.codec;

import dev.keysmith.format.Version;

/**
 * Code that 0.1.0 generated has no version check, but it loads a class of this name. So this tells
 * its owner to recompile, where the JVM would only report a missing class.
 */
public abstract class Layout {
  static {
    Version.require("A Writable on the class path", "0.1.0");
  }

  Layout() {}
}
