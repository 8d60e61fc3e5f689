package dev.keysmith.processor.read;

import dev.keysmith.Adapter;
import dev.keysmith.IgnoreCase;
import dev.keysmith.Nulls;
import dev.keysmith.Via;
import dev.keysmith.processor.model.CollectionType;
import dev.keysmith.processor.model.Limits;
import dev.keysmith.processor.model.StoredType;
import dev.keysmith.processor.model.ValueType;
import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Report;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Works out how one property's type is stored. */
final class TypeReader {
  static final String WRITABLE = "org.apache.hadoop.io.Writable";

  private record Conversion(TypeElement element, TypeMirror from, TypeMirror to) {}

  private final Scope scope;
  private final Element property;
  private final PropertyAnnotations annotations;
  private final Report report;

  TypeReader(Scope scope, Element property, PropertyAnnotations annotations, Report report) {
    this.scope = scope;
    this.property = property;
    this.annotations = annotations;
    this.report = report;
  }

  StoredType read() {
    TypeMirror type = scope.typeOf(property);
    if (annotations.has(Nulls.class) && type.getKind().isPrimitive()) {
      report.add(property, Message.NULLS_ON_PRIMITIVE, TypeText.withArticle(type));
    }
    if (!canSpell(type, 0)) {
      return new StoredType.Invalid();
    }
    StoredType stored = annotations.has(Via.class) ? readAdapted(type) : read(type, null);
    if (annotations.has(IgnoreCase.class)
        && stored
            .flatten()
            .noneMatch(
                part ->
                    part instanceof StoredType.Invalid
                        || part instanceof StoredType.IgnoringCase)) {
      report.add(property, Message.IGNORE_CASE_WITHOUT_STRING, TypeText.withArticle(type));
    }
    return stored;
  }

  /** Whether generated code can write the type down; reports why not. */
  private boolean canSpell(TypeMirror type, int depth) {
    if (depth > Limits.TYPE_DEPTH) {
      report.add(property, Message.TYPE_TOO_DEEP, Limits.TYPE_DEPTH);
      return false;
    }
    if (type.getKind() == TypeKind.ERROR) {
      report.add(property, Message.UNRESOLVED, type);
      return false;
    }
    if (type instanceof ArrayType array) {
      return canSpell(array.getComponentType(), depth + 1);
    }
    if (type instanceof WildcardType wildcard) {
      return wildcard.getExtendsBound() == null || canSpell(wildcard.getExtendsBound(), depth + 1);
    }
    if (!(type instanceof DeclaredType declared)) {
      return true;
    }
    TypeElement element = (TypeElement) declared.asElement();
    if (!scope.canName(element)) {
      report.add(property, Message.INVISIBLE_TYPE, element.getSimpleName());
      return false;
    }
    if (declared.getTypeArguments().size() < element.getTypeParameters().size()) {
      report.add(property, Message.RAW_TYPE, element.getSimpleName());
      return false;
    }
    return declared.getTypeArguments().stream().allMatch(argument -> canSpell(argument, depth + 1));
  }

  private StoredType readAdapted(TypeMirror type) {
    Object named = annotations.value(Via.class, "value").orElse(null);
    if (!(named instanceof DeclaredType adapterType) || adapterType.getKind() == TypeKind.ERROR) {
      return invalid(Message.UNRESOLVED, named instanceof TypeMirror ? named : "named in @Via");
    }
    TypeElement element = (TypeElement) adapterType.asElement();
    String contract = Adapter.class.getName();
    if (!scope.canConstruct(element)
        || !element.getTypeParameters().isEmpty()
        || !scope.is(adapterType, contract)) {
      return invalid(Message.ADAPTER_UNUSABLE, element.getSimpleName());
    }
    ExecutableElement store =
        ElementFilter.methodsIn(scope.elements().getTypeElement(contract).getEnclosedElements())
            .stream()
            .filter(method -> method.getSimpleName().contentEquals("store"))
            .findFirst()
            .orElseThrow();
    ExecutableType signature = (ExecutableType) scope.types().asMemberOf(adapterType, store);
    Conversion adapter =
        new Conversion(element, signature.getParameterTypes().get(0), signature.getReturnType());
    if (!contains(type, adapter.from())) {
      return invalid(
          Message.ADAPTER_MISMATCH,
          element.getSimpleName(),
          TypeText.of(adapter.from()),
          TypeText.of(boxed(type)));
    }
    return canSpell(adapter.to(), 0) ? read(type, adapter) : new StoredType.Invalid();
  }

  private boolean contains(TypeMirror type, TypeMirror part) {
    return scope.types().isSameType(boxed(type), part)
        || (type instanceof ArrayType array
            && !array.getComponentType().getKind().isPrimitive()
            && contains(array.getComponentType(), part))
        || (type instanceof DeclaredType declared
            && declared.getTypeArguments().stream().anyMatch(argument -> contains(argument, part)));
  }

  private TypeMirror boxed(TypeMirror type) {
    return type.getKind().isPrimitive()
        ? scope.types().boxedClass((PrimitiveType) type).asType()
        : type;
  }

  private StoredType read(TypeMirror type, @Nullable Conversion adapter) {
    if (adapter != null && scope.types().isSameType(boxed(type), adapter.from())) {
      return new StoredType.Adapted(
          TypeText.of(adapter.from()), adapter.element(), read(adapter.to(), null));
    }
    if (type.getKind().isPrimitive()) {
      return new StoredType.Primitive(type.getKind());
    }
    return switch (type.getKind()) {
      case ARRAY -> readArray(((ArrayType) type).getComponentType(), adapter);
      case DECLARED -> readDeclared((DeclaredType) type, adapter);
      case WILDCARD -> invalid(Message.WILDCARD, type);
      default -> invalid(Message.TYPE_VARIABLE, type);
    };
  }

  private StoredType readArray(TypeMirror element, @Nullable Conversion adapter) {
    return element.getKind().isPrimitive()
        ? new StoredType.PrimitiveArray(element.getKind())
        : new StoredType.Array(scope.types().erasure(element), read(element, adapter));
  }

  private StoredType readDeclared(DeclaredType type, @Nullable Conversion adapter) {
    TypeElement element = (TypeElement) type.asElement();
    String name = element.getQualifiedName().toString();
    if (name.equals(String.class.getName()) && annotations.has(IgnoreCase.class)) {
      return new StoredType.IgnoringCase();
    }
    Optional<ValueType> value = ValueType.named(name);
    if (value.isPresent()) {
      return new StoredType.Value(value.get());
    }
    if (name.equals(Optional.class.getName())) {
      return new StoredType.Optionally(read(type.getTypeArguments().get(0), adapter));
    }
    Optional<CollectionType> collection = CollectionType.named(name);
    if (collection.isPresent()) {
      return readContainer(collection.get(), type, adapter);
    }
    if (element.getKind() == ElementKind.ENUM) {
      return new StoredType.Enumeration(element);
    }
    if (Annotations.isBean(element)) {
      return new StoredType.Nested(element);
    }
    // It is a Writable, but would put every setting, secrets too, into each record.
    if (scope.is(type, "org.apache.hadoop.conf.Configuration")) {
      return invalid(Message.UNSUPPORTED_TYPE, TypeText.withArticle(type));
    }
    if (scope.is(type, WRITABLE)) {
      return Scope.isAbstract(element)
          ? invalid(Message.ABSTRACT_WRITABLE, element.getSimpleName())
          : new StoredType.Foreign(
              element,
              scope.canConstruct(element),
              scope.is(type, "org.apache.hadoop.conf.Configurable"));
    }
    return invalid(whyUnsupported(type), TypeText.withArticle(type), element.getSimpleName());
  }

  private StoredType readContainer(
      CollectionType collection, DeclaredType type, @Nullable Conversion adapter) {
    List<StoredType> contents =
        type.getTypeArguments().stream().map(argument -> read(argument, adapter)).toList();
    TypeMirror key = type.getTypeArguments().get(0);
    if (collection.isSorted()
        && key.getKind() != TypeKind.WILDCARD
        && !scope.is(key, "java.lang.Comparable")) {
      return invalid(Message.NOT_COMPARABLE, type.asElement().getSimpleName(), TypeText.of(key));
    }
    return new StoredType.Container(collection, scope.types().erasure(key), contents);
  }

  private Message whyUnsupported(DeclaredType type) {
    if (property.getKind() == ElementKind.METHOD || annotations.has(Via.class)) {
      return Message.UNSUPPORTED_STORED_TYPE;
    }
    if (scope.is(type, "java.util.Collection") || scope.is(type, "java.util.Map")) {
      return Message.UNSUPPORTED_COLLECTION;
    }
    return scope.couldBeBean((TypeElement) type.asElement())
        ? Message.UNSUPPORTED_CLASS
        : Message.UNSUPPORTED_TYPE;
  }

  private StoredType invalid(Message message, Object... arguments) {
    report.add(property, message, arguments);
    return new StoredType.Invalid();
  }
}
