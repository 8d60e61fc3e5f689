package dev.keysmith.tests.definitions;

import java.util.Comparator;
import java.util.List;

/** A type with {@code @WritableBean}. Its source is its qualified name. */
interface Definition extends Shape {
  /** Rule 2. */
  Comparator<Object> groups();

  /** Rule 3: gives 0 for beans that must have one hash. */
  Comparator<Object> partitions();

  /** The properties that a bean of this type prints. */
  List<Member> columnsOf(Object bean);

  /** The properties that may have a getter on the Writable. */
  List<Member> properties();
}
