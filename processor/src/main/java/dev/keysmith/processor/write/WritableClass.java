package dev.keysmith.processor.write;

import static dev.keysmith.processor.write.PropertyCode.BEAN;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.keysmith.format.Version;
import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.Limits;
import dev.keysmith.processor.model.Ordering.Role;
import dev.keysmith.processor.model.WritableNames;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** Writes the members of a generated Writable. */
final class WritableClass {
  private final ClassName beanName;
  private final ClassName name;
  private final TypeSpec.Builder type;

  WritableClass(TypeElement bean) {
    beanName = ClassName.get(bean);
    name = WritableNames.of(bean);
    type =
        TypeSpec.classBuilder(name)
            .addModifiers(PUBLIC, FINAL)
            .superclass(ParameterizedTypeName.get(RuntimeNames.BEAN_WRITABLE, beanName))
            .addSuperinterface(ParameterizedTypeName.get(RuntimeNames.WRITABLE_COMPARABLE, name))
            // A group's keys share one hash. HashMap keeps such keys in a tree, not a list, only
            // if their class implements Comparable directly.
            .addSuperinterface(ParameterizedTypeName.get(ClassName.get(Comparable.class), name))
            .addField(serialVersion())
            // A field, because JavaPoet puts a static block after all the fields.
            .addField(
                FieldSpec.builder(String.class, "GENERATED_BY", PUBLIC, STATIC, FINAL)
                    .addJavadoc("The version of Keysmith that this class needs.\n")
                    .initializer("requireVersion($T.class, $S)", name, Version.CURRENT)
                    .build());
    addConstructors();
    addOverrides();
    type.addType(comparator("Sort", "Compares records in the full order, on their bytes."));
    type.addType(comparator("Group", "Compares records by their groups, on their bytes."));
  }

  TypeSpec.Builder of(Bean bean, boolean configurable) {
    if (configurable) {
      addConfigurable();
    }
    type.addJavadoc(ClassJavadoc.of(bean));
    if (bean instanceof Bean.Concrete concrete) {
      List<PropertyCode> properties = PropertyCode.of(concrete, configurable);
      properties.forEach(code -> type.addField(code.codecField()));
      ClassName layoutClass = name.nestedClass(WritableNames.layoutOf(bean.element()));
      addLayout(RuntimeNames.BEAN_LAYOUT, CodeBlock.of("new $T()", layoutClass));
      addStartOfGroup(properties.subList(0, concrete.with(Role.GROUP).size()));
      addGetters(properties);
      return type.addType(new LayoutClass(concrete, properties).write(layoutClass));
    }
    CodeBlock subtypes = bean.parts().map(CodecExpressions::of).collect(CodeBlock.joining(",$W"));
    addLayout(
        RuntimeNames.LAYOUT,
        CodeBlock.of(
            "$T.of($T.class, /* version= */ $L$L,$W$L)",
            RuntimeNames.SUBTYPE_LAYOUT,
            beanName,
            bean.version(),
            FormerExpressions.argumentFor(bean),
            subtypes));
    return type;
  }

  /** Keeps "cannot find symbol" from burying the errors of a bean. Loading it fails. */
  TypeSpec.Builder placeholder() {
    type.addJavadoc("Stands in until the compile errors of {@link $T} are fixed.\n", beanName);
    addLayout(RuntimeNames.LAYOUT, CodeBlock.of("unfinished()"));
    return type.addMethod(
        MethodSpec.methodBuilder("unfinished")
            .addModifiers(PRIVATE, STATIC)
            .returns(ParameterizedTypeName.get(RuntimeNames.LAYOUT, beanName))
            .addStatement(
                "throw new $T($S)",
                IllegalStateException.class,
                beanName.simpleName() + " has compile errors")
            .build());
  }

  private void addLayout(ClassName layoutType, CodeBlock initializer) {
    type.addField(
        FieldSpec.builder(
                ParameterizedTypeName.get(layoutType, beanName), "LAYOUT", PUBLIC, STATIC, FINAL)
            .addJavadoc("For the generated code of beans that hold this one.\n")
            .initializer(initializer)
            .build());
    type.addStaticBlock(
        CodeBlock.builder()
            .addStatement("register(new $T())", name.nestedClass("SortComparator"))
            .build());
  }

  private void addConstructors() {
    type.addMethod(
        MethodSpec.constructorBuilder()
            .addJavadoc("Holds nothing until it is set or read.\n")
            .addModifiers(PUBLIC)
            .build());
    type.addMethod(
        MethodSpec.constructorBuilder()
            .addJavadoc("Holds a snapshot of the bean.\n")
            .addModifiers(PUBLIC)
            .addParameter(beanName, BEAN)
            .addStatement("set($N)", BEAN)
            .build());
  }

  private void addOverrides() {
    type.addMethod(
        override("set", name)
            .addModifiers(PUBLIC)
            .addParameter(beanName, BEAN)
            .addStatement("super.set($N)", BEAN)
            .addStatement("return this")
            .build());
    type.addMethod(
        override("copy", name)
            .addModifiers(PUBLIC)
            .addStatement("return copyTo(new $T())", name)
            .build());
    type.addMethod(
        override("compareTo", TypeName.INT)
            .addModifiers(PUBLIC)
            .addParameter(name, "other")
            .addStatement("return compareRecords(other)")
            .build());
    type.addMethod(
        override("layout", ParameterizedTypeName.get(RuntimeNames.LAYOUT, beanName))
            .addModifiers(PROTECTED)
            .addStatement("return LAYOUT")
            .build());
  }

  /** Hadoop hands the job's configuration to any key or value that is {@code Configurable}. */
  private void addConfigurable() {
    type.addSuperinterface(RuntimeNames.CONFIGURABLE);
    type.addMethod(
        override("setConf", TypeName.VOID)
            .addModifiers(PUBLIC)
            .addParameter(RuntimeNames.CONFIGURATION, "conf")
            .addStatement("configure(conf)")
            .build());
    type.addMethod(
        override("getConf", RuntimeNames.CONFIGURATION)
            .addModifiers(PUBLIC)
            .addStatement("return configuration()")
            .build());
  }

  private static MethodSpec.Builder override(String method, TypeName returned) {
    return MethodSpec.methodBuilder(method).addAnnotation(Override.class).returns(returned);
  }

  private void addStartOfGroup(List<PropertyCode> group) {
    if (group.isEmpty() || group.size() > Limits.PARAMETERS) {
      return;
    }
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("startOfGroup")
            .addJavadoc(
                "A probe for {@code MapFile.Reader.getClosest}. It sorts just before this group's rows,\nand has their hash. It holds no bean.\n")
            .addModifiers(PUBLIC, STATIC)
            .returns(name)
            .addCode("return probe(new $T(), out -> {\n$>", name);
    for (PropertyCode code : group) {
      method.addParameter(code.decodedType(), code.local());
      method.addStatement(code.write(CodeBlock.of("$N", code.local())));
    }
    type.addMethod(method.addCode("$<});\n").build());
  }

  private void addGetters(List<PropertyCode> properties) {
    for (int i = 0; i < properties.size(); i++) {
      PropertyCode code = properties.get(i);
      if (!code.property().isComputed()
          && code.property().immutable()
          && !code.decodedType().equals(RuntimeNames.WRITABLE)) {
        type.addMethod(
            MethodSpec.methodBuilder(code.getter())
                .addJavadoc("Decodes {@code $L} alone.\n", code.property().name())
                .addModifiers(PUBLIC)
                .returns(code.decodedType())
                .addStatement("return $L", code.read(CodeBlock.of("seek(LAYOUT, $L)", i)))
                .build());
      }
    }
  }

  private static FieldSpec serialVersion() {
    return FieldSpec.builder(long.class, "serialVersionUID", PRIVATE, STATIC, FINAL)
        .initializer("1L")
        .build();
  }

  private TypeSpec comparator(String kind, String javadoc) {
    return TypeSpec.classBuilder(kind + "Comparator")
        .addJavadoc(javadoc + "\n")
        .addModifiers(PUBLIC, STATIC, FINAL)
        .superclass(RuntimeNames.RECORD_COMPARATOR.nestedClass(kind))
        .addField(serialVersion())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("Has no state, so threads can share one.\n")
                .addModifiers(PUBLIC)
                .addStatement("super($T.class, LAYOUT)", name)
                .build())
        .build();
  }
}
