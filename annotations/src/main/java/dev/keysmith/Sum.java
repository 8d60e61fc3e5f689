package dev.keysmith;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Adds this property up over each group, so that the reducer gets one row for the group. Nulls are
 * passed over. A total that its type cannot hold fails the job. A count is a sum of ones.
 *
 * <p>It takes {@code int}, {@code long}, {@code float}, {@code double}, their boxes, {@code
 * BigInteger}, {@code BigDecimal} and {@code Duration}. Every other property of the bean then needs
 * {@link GroupBy}, {@code @Sum}, {@link Min} or {@link Max}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Sum {}
