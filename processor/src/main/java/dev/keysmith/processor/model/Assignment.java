package dev.keysmith.processor.model;

import javax.lang.model.element.Element;

/** How a decoded value gets into a new bean. */
public sealed interface Assignment {
  /** The assignments that go through no field or setter. */
  enum Implicit implements Assignment {
    /** The value is an argument of the constructor. */
    CONSTRUCTOR,
    /** The same, but other constructors fit equally well, so each bean is checked to hold it. */
    UNCERTAIN_CONSTRUCTOR,
    /** The value is copied into the Writable that the final field holds. */
    IN_PLACE,
    /** There is no assignment: the property is a computed key, or an error has been reported. */
    NONE
  }

  /** What a setter returns, which tells whether it might have changed a copy of the bean. */
  enum Result {
    /** Nothing that could be the bean. A field's assignment is of this kind too. */
    UNRELATED,
    /** The bean's type. The result takes the bean's place if it is a changed copy. */
    BEAN,
    /** A supertype of the bean. If the result is another object, the bean must hold the value. */
    SUPERTYPE
  }

  /**
   * The value is assigned to a field, or passed to a setter.
   *
   * @param uncertain the method may be no setter at all, so each bean is checked to hold the value
   */
  record Through(Element member, Result result, boolean uncertain) implements Assignment {}
}
