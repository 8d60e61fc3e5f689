package dev.keysmith.processor.model;

/** The largest beans that are accepted, so that a larger one gets a message and not a crash. */
public final class Limits {
  /** Decoding takes up to 32 bytes of bytecode for each, and a method holds 65,535. */
  public static final int PROPERTIES = 2000;

  /** The types that all the properties name. Making a codec takes up to 13 bytes for each. */
  public static final int TYPES = 4000;

  /** Type arguments and array dimensions inside one another, over which compilers recurse. */
  public static final int TYPE_DEPTH = 32;

  /** Beans inside one another, over which loading, encoding and decoding recurse. */
  public static final int BEAN_DEPTH = 100;

  /** The parameters that a method can have, whatever their types. */
  public static final int PARAMETERS = 127;

  private Limits() {}
}
