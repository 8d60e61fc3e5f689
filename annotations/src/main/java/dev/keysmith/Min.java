package dev.keysmith;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps the smallest value of this property in each group, so that the reducer gets one row for the
 * group. Nulls and empty {@code Optional}s are passed over. A nested bean is compared in its own
 * order, and kept whole. See {@link Sum} for what the rest of the bean needs.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Min {}
