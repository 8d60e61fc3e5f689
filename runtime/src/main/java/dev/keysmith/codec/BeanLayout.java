package dev.keysmith.codec;

/** The way by which code that 0.1.0 generated reaches the message in {@link Layout}. */
public abstract class BeanLayout extends Layout {
  BeanLayout() {}
}
