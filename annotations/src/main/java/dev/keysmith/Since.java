package dev.keysmith;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a property or computed key that was added after records had been stored. Those records are
 * read with null, zero, false or an empty {@code Optional} in its place, and their computed keys
 * are evaluated anew.
 *
 * <p>For any other change, see {@link Upgrade}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Since {
  /**
   * The revision of the class that added it, from 2 up: what is not marked is revision 1. It has
   * nothing to do with {@link WritableBean#version}, and is no part of the layout.
   */
  int value();
}
