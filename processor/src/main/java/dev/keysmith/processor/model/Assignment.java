package dev.keysmith.processor.model;

import javax.lang.model.element.Element;

/** How a decoded value gets into a new bean. */
public sealed interface Assignment {
  /** The assignments that go through no field or setter. */
  enum Implicit implements Assignment {
    /** The value is an argument of the constructor. */
    CONSTRUCTOR,
    /** The value is copied into the Writable that the final field holds. */
    IN_PLACE,
    /** There is no assignment: the property is a computed key, or an error has been reported. */
    NONE
  }

  /** What a setter returns, which tells whether it might have changed a copy of the bean. */
  enum Result {
    /** Nothing that could be the bean. A field's assignment is of this kind too. */
    UNRELATED,
    /** The bean's type. The result, be it the bean or a copy, takes the bean's place. */
    BEAN,
    /** A supertype of the bean. The result must be the bean itself, which is checked. */
    SUPERTYPE
  }

  /** The value is assigned to a field, or passed to a setter. */
  record Through(Element member, Result result) implements Assignment {}
}
