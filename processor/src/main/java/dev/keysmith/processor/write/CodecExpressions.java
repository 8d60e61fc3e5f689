package dev.keysmith.processor.write;

import static dev.keysmith.processor.write.RuntimeNames.WRITABLE_CODECS;
import static dev.keysmith.processor.write.RuntimeNames.codec;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.keysmith.processor.model.CollectionType;
import dev.keysmith.processor.model.Ordering;
import dev.keysmith.processor.model.Property;
import dev.keysmith.processor.model.StoredType;
import dev.keysmith.processor.model.ValueType;
import dev.keysmith.processor.model.WritableNames;

/** Writes the expression that makes a property's codec. */
final class CodecExpressions {
  private CodecExpressions() {}

  static CodeBlock of(Property property) {
    CodeBlock ascending = of(property.type());
    Ordering ordering = property.ordering();
    if (!ordering.descending() && !ordering.nullsMoved()) {
      return ascending;
    }
    if (property.type() instanceof StoredType.Primitive) {
      return CodeBlock.of("$L.descending()", ascending);
    }
    String descending = ordering.nullsMoved() ? "descendingNullsFirst" : "descending";
    return CodeBlock.of(
        "$T.$L($L)", codec("Codecs"), ordering.descending() ? descending : "nullsLast", ascending);
  }

  static CodeBlock of(StoredType type) {
    if (type instanceof StoredType.Value value) {
      return CodeBlock.of("$T.$L", codec(classWithConstantFor(value.type())), value.type().name());
    }
    if (type instanceof StoredType.Primitive primitive) {
      return CodeBlock.of("$T.$L", codec("Codecs"), primitive.kind().name());
    }
    if (type instanceof StoredType.PrimitiveArray array) {
      return CodeBlock.of("$T.$L_ARRAY", codec("ArrayCodecs"), array.element().name());
    }
    if (type instanceof StoredType.IgnoringCase) {
      return CodeBlock.of("$T.STRING_IGNORING_CASE", codec("Codecs"));
    }
    if (type instanceof StoredType.Enumeration enumeration) {
      return CodeBlock.of(
          "$T.enumOf($T.class)", codec("Codecs"), ClassName.get(enumeration.element()));
    }
    if (type instanceof StoredType.Container container) {
      return ofContainer(container);
    }
    if (type instanceof StoredType.Optionally optional) {
      return CodeBlock.of("$T.optional($L)", codec("Codecs"), of(optional.content()));
    }
    if (type instanceof StoredType.Array array) {
      return CodeBlock.of(
          "$T.array($T.class,$W$L)",
          codec("ArrayCodecs"),
          array.erasedElement(),
          of(array.element()));
    }
    if (type instanceof StoredType.Nested nested) {
      return CodeBlock.of("$T.LAYOUT", WritableNames.of(nested.element()));
    }
    if (type instanceof StoredType.Foreign foreign) {
      String format =
          foreign.constructible()
              ? "$1T.foreign($2T.class, $2T::new)"
              : "$1T.foreignInPlace($2T.class)";
      return CodeBlock.of(format, WRITABLE_CODECS, ClassName.get(foreign.element()));
    }
    StoredType.Adapted adapted = (StoredType.Adapted) type;
    return CodeBlock.of(
        "$T.via($S, new $T(),$W$L)",
        codec("Codecs"),
        adapted.typeName(),
        ClassName.get(adapted.adapter()),
        of(adapted.stored()));
  }

  private static CodeBlock ofContainer(StoredType.Container container) {
    CollectionType type = container.type();
    ClassName codecs = codec("CollectionCodecs");
    CodeBlock contents =
        container.children().stream().map(CodecExpressions::of).collect(CodeBlock.joining(",$W"));
    if (type == CollectionType.LIST) {
      return CodeBlock.of("$T.list($L)", codecs, contents);
    }
    CodeBlock empty =
        switch (type) {
          case ENUM_SET ->
              CodeBlock.of("() -> $T.noneOf($T.class)", type.readInto(), container.erasedKey());
          case ENUM_MAP ->
              CodeBlock.of("() -> new $T<>($T.class)", type.readInto(), container.erasedKey());
          default -> CodeBlock.of("$T::new", type.readInto());
        };
    if (!type.isMap() && !type.isSet()) {
      return CodeBlock.of("$T.list($L,$W$L)", codecs, contents, empty);
    }
    String kind = type.isLinked() ? "LINKED" : type.isSorted() ? "SORTED" : "PLAIN";
    return CodeBlock.of(
        "$T.$L($L,$W$T.$L,$W$L)",
        codecs,
        type.isMap() ? "map" : "set",
        contents,
        codecs.nestedClass("Kind"),
        kind,
        empty);
  }

  /** The runtime's class that has a codec under the same name as the type's constant. */
  private static String classWithConstantFor(ValueType type) {
    return switch (type) {
      case STRING, BIG_DECIMAL, BIG_INTEGER -> "Codecs";
      case BOOLEAN, BYTE, SHORT, CHARACTER, INTEGER, LONG, FLOAT, DOUBLE, UUID -> "BoxCodecs";
      case BYTE_BUFFER -> "ArrayCodecs";
      case DATE,
          INSTANT,
          DURATION,
          PERIOD,
          LOCAL_DATE,
          LOCAL_TIME,
          LOCAL_DATE_TIME,
          OFFSET_TIME,
          OFFSET_DATE_TIME,
          ZONED_DATE_TIME,
          ZONE_ID,
          YEAR,
          YEAR_MONTH,
          MONTH_DAY ->
          "TimeCodecs";
      case TIMESTAMP, SQL_DATE, SQL_TIME -> "SqlCodecs";
      case URI, INET_ADDRESS, BIT_SET, LOCALE, CURRENCY, PATH -> "ValueCodecs";
      case TEXT,
          BYTES_WRITABLE,
          NULL_WRITABLE,
          BOOLEAN_WRITABLE,
          BYTE_WRITABLE,
          SHORT_WRITABLE,
          INT_WRITABLE,
          V_INT_WRITABLE,
          LONG_WRITABLE,
          V_LONG_WRITABLE,
          FLOAT_WRITABLE,
          DOUBLE_WRITABLE ->
          "WritableCodecs";
    };
  }
}
