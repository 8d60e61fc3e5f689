package dev.keysmith.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.Property;
import dev.keysmith.processor.model.StoredType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

/** The names that a property has in generated code, and the fragments that use them. */
record PropertyCode(Property property, String constant, String local, String getter) {
  static final String BEAN = "bean";

  /** Names a bean's properties, in their order of precedence. */
  static List<PropertyCode> of(Bean.Concrete bean, boolean configurable) {
    NameAllocator names = new NameAllocator();
    // "dev", "java" and "org" would hide the packages in a qualified name.
    List.of(
            "GENERATED_BY",
            "LAYOUT",
            BEAN,
            "in",
            "out",
            "revision",
            "finals",
            "getClass",
            "dev",
            "java",
            "org")
        .forEach(names::newName);
    // A constant would hide the class in a reference to an @Upgrade method, as in URL::from.
    names.newName(ClassName.get(bean.element()).topLevelClassName().simpleName());
    if (configurable) {
      names.newName("getConf");
    }
    return bean.byPrecedence().stream()
        .map(
            property -> {
              String name = property.name();
              String first = name.substring(0, name.offsetByCodePoints(0, 1));
              String rest = name.substring(first.length());
              return new PropertyCode(
                  property,
                  names.newName(
                      name.replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})", "_")
                          .toUpperCase(Locale.ROOT)),
                  names.newName(first.toLowerCase(Locale.ROOT) + rest),
                  property.isComputed()
                      ? ""
                      : names.newName("get" + first.toUpperCase(Locale.ROOT) + rest));
            })
        .toList();
  }

  FieldSpec codecField() {
    TypeName type =
        isPrimitive()
            ? RuntimeNames.PRIMITIVE_CODEC
            : ParameterizedTypeName.get(RuntimeNames.CODEC, decodedType().box());
    return FieldSpec.builder(type, constant, PRIVATE, STATIC, FINAL)
        .initializer("$L", CodecExpressions.of(property))
        .build();
  }

  TypeName decodedType() {
    return property.type() instanceof StoredType.Foreign foreign && !foreign.constructible()
        ? RuntimeNames.WRITABLE
        : TypeName.get(property.javaType());
  }

  CodeBlock valueInBean() {
    Element source = property.source();
    return CodeBlock.of(
        source.getKind().isField() ? "$N.$N" : "$N.$N()", BEAN, source.getSimpleName());
  }

  CodeBlock write(CodeBlock value) {
    return CodeBlock.of("$N.write$L($L, out)", constant, methodSuffix(), value);
  }

  CodeBlock read(CodeBlock decoder) {
    boolean unboxed = property.javaType().getKind().isPrimitive() && !isPrimitive();
    return CodeBlock.of("$N.read$L($L)", constant, unboxed ? "Present" : methodSuffix(), decoder);
  }

  /** The value that a record from before its {@code @Since} is read with. */
  CodeBlock absentValue() {
    return switch (property.javaType().getKind()) {
      case BOOLEAN -> CodeBlock.of("false");
      case INT -> CodeBlock.of("0");
      case LONG -> CodeBlock.of("0L");
      case FLOAT -> CodeBlock.of("0f");
      case DOUBLE -> CodeBlock.of("0d");
      case BYTE, SHORT, CHAR -> CodeBlock.of("($T) 0", decodedType());
      default -> isOptional() ? CodeBlock.of("$T.empty()", Optional.class) : CodeBlock.of("null");
    };
  }

  /** Whether concatenating the decoded value prints it. A {@code char} may need an escape. */
  boolean printsAsItIs() {
    return isPrimitive() && property.javaType().getKind() != TypeKind.CHAR;
  }

  private boolean isOptional() {
    return property.javaType() instanceof DeclaredType declared
        && declared.asElement().toString().equals(Optional.class.getName());
  }

  private boolean isPrimitive() {
    return property.type() instanceof StoredType.Primitive;
  }

  private String methodSuffix() {
    String kind = property.javaType().getKind().name();
    return isPrimitive() ? kind.charAt(0) + kind.substring(1).toLowerCase(Locale.ROOT) : "";
  }
}
