package dev.keysmith.processor.model;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** A property's type, as a tree: {@code List<String>} is a collection whose child is a string. */
public sealed interface StoredType {
  /** The types directly inside this one. A nested bean's belong to that bean. */
  default List<StoredType> children() {
    return List.of();
  }

  /** This type and all those inside it. */
  default Stream<StoredType> flatten() {
    return Stream.concat(Stream.of(this), children().stream().flatMap(StoredType::flatten));
  }

  /** A built-in reference type that holds no other. */
  record Value(ValueType type) implements StoredType {}

  /** A primitive. */
  record Primitive(TypeKind kind) implements StoredType {}

  /** An array of primitives. */
  record PrimitiveArray(TypeKind element) implements StoredType {}

  /** A {@code String} with {@code @IgnoreCase}. */
  record IgnoringCase() implements StoredType {}

  /** An enum. */
  record Enumeration(TypeElement element) implements StoredType {}

  /** A collection or a map, with the erasure of its first type argument. */
  record Container(CollectionType type, TypeMirror erasedKey, List<StoredType> children)
      implements StoredType {}

  /** An {@code Optional}. */
  record Optionally(StoredType content) implements StoredType {
    @Override
    public List<StoredType> children() {
      return List.of(content);
    }
  }

  /** An array of references. */
  record Array(TypeMirror erasedElement, StoredType element) implements StoredType {
    @Override
    public List<StoredType> children() {
      return List.of(element);
    }
  }

  /** Another bean. */
  record Nested(TypeElement element) implements StoredType {}

  /**
   * Any other Writable.
   *
   * @param constructible whether generated code can call {@code new} for it
   * @param configurable whether it takes a Hadoop configuration
   */
  record Foreign(TypeElement element, boolean constructible, boolean configurable)
      implements StoredType {}

  /** A type that an adapter stores as another. */
  record Adapted(String typeName, TypeElement adapter, StoredType stored) implements StoredType {
    @Override
    public List<StoredType> children() {
      return List.of(stored);
    }
  }

  /** One for which an error has been reported. */
  record Invalid() implements StoredType {}
}
