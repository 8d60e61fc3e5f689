package dev.keysmith;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates a Hadoop {@code WritableComparable} named {@code <Name>Writable} in the same package
 * ({@code Outer_InnerWritable} for a nested class), for use as a key or a value.
 *
 * <p>It stores every property: each component of a Java record, or each field that is neither
 * static nor transient, inherited ones first. It sorts by the {@link GroupBy} properties, then by
 * the {@link SortAsc} and {@link SortDesc} ones, then by all the rest, ascending in declaration
 * order.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface WritableBean {
  /**
   * The simple name of the generated class, in place of {@code <Name>Writable}. Use it when a
   * hand-written class must keep that name for its stored files. It is no part of the layout.
   */
  String name() default "";

  /**
   * On an interface or abstract class: the beans that it can be, in the order in which they sort.
   * Appending one leaves stored records readable.
   */
  Class<?>[] subtypes() default {};

  /**
   * Part of the layout. Raise it when a computed key or an {@link Adapter} changes its meaning, so
   * that records stored under the old meaning are refused.
   */
  int version() default 1;
}
