package dev.keysmith.processor.write;

import static dev.keysmith.processor.write.PropertyCode.BEAN;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.keysmith.processor.model.Assignment;
import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.Ordering.Role;
import dev.keysmith.processor.model.Property;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Writes the nested class that encodes and decodes a bean, a line for each property. */
final class LayoutClass {
  private final Bean.Concrete bean;
  private final ClassName beanName;
  private final List<PropertyCode> properties;
  private final List<Property> columns;
  private final List<PropertyCode> inPlace;
  private final Assignments assignments;

  LayoutClass(Bean.Concrete bean, List<PropertyCode> properties) {
    this.bean = bean;
    this.beanName = ClassName.get(bean.element());
    this.properties = properties;
    this.columns = bean.columns();
    this.assignments = new Assignments(bean, properties);
    this.inPlace =
        properties.stream()
            .filter(code -> code.property().assignment() == Assignment.Implicit.IN_PLACE)
            .toList();
  }

  TypeSpec write(ClassName name) {
    return TypeSpec.classBuilder(name)
        .addFields(finalWritables())
        .addModifiers(PRIVATE, STATIC, FINAL)
        .superclass(ParameterizedTypeName.get(RuntimeNames.BEAN_LAYOUT, beanName))
        .addMethod(constructor())
        .addMethod(encode())
        .addMethod(decode())
        .addMethods(bean.revisions().size() > 1 ? List.of(decodeEarlier()) : List.of())
        .addMethods(PrintMethod.of(properties, columns).stream().toList())
        .addMethods(assignments.methods())
        .build();
  }

  private List<FieldSpec> finalWritables() {
    if (inPlace.isEmpty()) {
      return List.of();
    }
    CodeBlock fields =
        joined(inPlace.stream().map(code -> CodeBlock.of("$N -> $L", BEAN, code.valueInBean())));
    return List.of(
        FieldSpec.builder(
                ParameterizedTypeName.get(RuntimeNames.FINAL_WRITABLES, beanName),
                "finals",
                PRIVATE,
                FINAL)
            .initializer("new $T<>($L)", RuntimeNames.FINAL_WRITABLES, fields)
            .build());
  }

  private static CodeBlock joined(Stream<CodeBlock> arguments) {
    return arguments.collect(CodeBlock.joining(",$W"));
  }

  private MethodSpec constructor() {
    CodeBlock.Builder arguments =
        CodeBlock.builder().add("$T.class, /* version= */ $L", beanName, bean.version());
    arguments.add(FormerExpressions.argumentFor(bean));
    for (PropertyCode code : properties) {
      Property property = code.property();
      arguments.add(
          ",\n$T.$L($S, $N, $L)$L",
          RuntimeNames.PROPERTY,
          property.ordering().role().name().toLowerCase(Locale.ROOT),
          property.name(),
          code.constant(),
          property.isComputed()
              ? CodeBlock.of("$T.COMPUTED", RuntimeNames.PROPERTY)
              : CodeBlock.of("/* column= */ $L", columns.indexOf(property)),
          property.ordering().partitions() ? ".partitionBy()" : "");
      property
          .aggregate()
          .ifPresent(each -> arguments.add(".$L()", each.name().toLowerCase(Locale.ROOT)));
      if (property.wasAdded() && property.isComputed()) {
        arguments.add(".since($L)", property.since());
      } else if (property.wasAdded()) {
        arguments.add("$Z.since($L, out -> $L)", property.since(), code.write(code.absentValue()));
      }
    }
    return MethodSpec.constructorBuilder().addStatement("super($L)", arguments.build()).build();
  }

  private MethodSpec encode() {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("encode")
            .addAnnotation(Override.class)
            .addModifiers(PROTECTED)
            .addParameter(beanName, BEAN)
            .addParameter(RuntimeNames.ENCODER, "out");
    int groupProperties = bean.with(Role.GROUP).size();
    for (int i = 0; i < properties.size(); i++) {
      PropertyCode code = properties.get(i);
      CodeBlock value = code.valueInBean();
      if (inPlace.contains(code)) {
        value =
            CodeBlock.of(
                "$T.requireNonNull($L,$W$S)",
                Objects.class,
                value,
                label(code) + " is final, so a null could not be read back");
      }
      method.addStatement(code.write(value));
      if (i + 1 == groupProperties) {
        method.addStatement("out.endGroup()");
      }
    }
    return method.build();
  }

  private MethodSpec decode() {
    MethodSpec.Builder method = decoding("decode");
    properties.forEach(code -> read(code, method));
    return build(method);
  }

  /** A method apart, so that decoding a current record asks nothing about revisions. */
  private MethodSpec decodeEarlier() {
    MethodSpec.Builder method = decoding("decodeEarlier").addParameter(int.class, "revision");
    for (int i = 0; i < properties.size(); i++) {
      PropertyCode code = properties.get(i);
      CodeBlock lacks = CodeBlock.of("lacks(in, revision, /* index= */ $L)", i);
      if (!code.property().wasAdded()) {
        read(code, method);
      } else if (code.property().isComputed()) {
        read(code, method.beginControlFlow("if (!$L)", lacks));
        method.endControlFlow();
      } else {
        method.addStatement(
            "$T $N = $L ? $L :$W$L",
            code.decodedType(),
            code.local(),
            lacks,
            code.absentValue(),
            code.read(CodeBlock.of("in")));
      }
    }
    return build(method);
  }

  private MethodSpec.Builder decoding(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(PROTECTED)
        .returns(beanName)
        .addParameter(RuntimeNames.DECODER, "in");
  }

  private static void read(PropertyCode code, MethodSpec.Builder method) {
    if (code.property().isComputed()) {
      method.addStatement("$N.skip(in)", code.constant());
    } else {
      method.addStatement(
          "$T $N = $L", code.decodedType(), code.local(), code.read(CodeBlock.of("in")));
    }
  }

  /** Ends a method that has read each property into its local variable. */
  private MethodSpec build(MethodSpec.Builder method) {
    CodeBlock arguments = joined(bean.constructorArguments().stream().map(this::argument));
    if (columns.stream()
        .allMatch(property -> property.assignment() == Assignment.Implicit.CONSTRUCTOR)) {
      return method.addStatement("return new $T($L)", beanName, arguments).build();
    }
    CodeBlock built = CodeBlock.of("new $T($L)", beanName, arguments);
    method.addStatement("$T $N = $L", beanName, BEAN, built);
    assignments.addCopyingSetters(method);
    if (!inPlace.isEmpty()) {
      method.addStatement(
          "finals.fill($N, () -> $L,$Win,$W$L)",
          BEAN,
          built,
          joined(inPlace.stream().map(code -> CodeBlock.of("$N", code.local()))));
    }
    assignments.addRest(method);
    return method.addStatement("return $N", BEAN).build();
  }

  /** The cast keeps the compiler from choosing another constructor that fits more closely. */
  private CodeBlock argument(Bean.Argument argument) {
    String local = codeOf(argument.property()).local();
    return argument
        .widenedTo()
        .map(type -> CodeBlock.of("($T) $N", type, local))
        .orElse(CodeBlock.of("$N", local));
  }

  private PropertyCode codeOf(String fieldName) {
    return properties.stream()
        .filter(code -> !code.property().isComputed() && code.property().name().equals(fieldName))
        .findFirst()
        .orElseThrow();
  }

  private String label(PropertyCode code) {
    return beanName.simpleName() + "." + code.property().name();
  }
}
