package dev.keysmith;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method of a bean that makes one from a former bean: the class as it was when
 * records were stored, copied under another name. {@code readFields} then converts every record
 * that the former bean reads.
 *
 * <p>A bean may have several. Each must be a pure function that threads can share, and must not
 * return null.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Upgrade {}
