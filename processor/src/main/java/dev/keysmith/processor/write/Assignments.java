package dev.keysmith.processor.write;

import static dev.keysmith.processor.write.PropertyCode.BEAN;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.keysmith.processor.model.Assignment;
import dev.keysmith.processor.model.Assignment.Result;
import dev.keysmith.processor.model.Assignment.Through;
import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.Property;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.element.Name;

/** Writes the code that puts decoded values into a bean that has been constructed. */
final class Assignments {
  /** In a wider bean, assigning fields twice could exceed the JVM's limit on a method's size. */
  private static final int MOST_ASSIGNED_TWICE = 1000;

  private static final String VALUE = "value";

  /** A property that has a field or setter, and its index in the order of precedence. */
  private record Target(PropertyCode code, int index, Through through) {
    Name member() {
      return through.member().getSimpleName();
    }

    boolean isField() {
      return through.member().getKind().isField();
    }

    boolean mayReplaceBean() {
      return through.result() == Result.BEAN;
    }

    boolean mayReturnCopy() {
      return through.result() != Result.UNRELATED;
    }

    String helper() {
      return "set" + code.getter().substring("get".length());
    }

    CodeBlock assign(CodeBlock value) {
      return CodeBlock.of(isField() ? "$N.$N = $L" : "$N.$N($L)", BEAN, member(), value);
    }
  }

  private final ClassName beanName;
  private final List<PropertyCode> properties;

  /** In declaration order. */
  private final List<Target> targets = new ArrayList<>();

  Assignments(Bean.Concrete bean, List<PropertyCode> properties) {
    this.beanName = ClassName.get(bean.element());
    this.properties = properties;
    for (int i = 0; i < properties.size(); i++) {
      if (properties.get(i).property().assignment() instanceof Through through) {
        targets.add(new Target(properties.get(i), i, through));
      }
    }
    List<String> declared = bean.columns().stream().map(Property::name).toList();
    targets.sort(
        Comparator.comparingInt(target -> declared.indexOf(target.code().property().name())));
  }

  /** Calls the setters that may return a copy. They go first, so that it loses no other's work. */
  void addCopyingSetters(MethodSpec.Builder method) {
    targets.stream().filter(Target::mayReplaceBean).forEach(target -> assign(target, method));
  }

  /** Sets the other properties, and checks those whose route is uncertain. */
  void addRest(MethodSpec.Builder method) {
    List<Target> rest = targets.stream().filter(target -> !target.mayReplaceBean()).toList();
    // A setter may read an earlier field, and may also change it. So that is assigned again.
    List<Target> beforeSetters = new ArrayList<>();
    List<Target> sinceLastSetter = new ArrayList<>();
    for (Target target : rest) {
      assign(target, method);
      if (target.isField()) {
        sinceLastSetter.add(target);
      } else {
        beforeSetters.addAll(sinceLastSetter);
        sinceLastSetter.clear();
      }
    }
    if (properties.size() <= MOST_ASSIGNED_TWICE) {
      beforeSetters.forEach(target -> assign(target, method));
    }
    for (int i = 0; i < properties.size(); i++) {
      PropertyCode code = properties.get(i);
      Assignment assignment = code.property().assignment();
      if (assignment == Assignment.Implicit.UNCERTAIN_CONSTRUCTOR) {
        method.addStatement("requireConstructed($N, /* index= */ $L, $N)", BEAN, i, code.local());
      } else if (assignment instanceof Through through && through.uncertain()) {
        method.addStatement(
            "requireSet($N, /* index= */ $L, $N, $S)",
            BEAN,
            i,
            code.local(),
            through.member().getSimpleName());
      }
    }
  }

  private static void assign(Target target, MethodSpec.Builder method) {
    String local = target.code().local();
    method.addStatement(
        switch (target.through().result()) {
          case UNRELATED -> target.assign(CodeBlock.of("$N", local));
          case BEAN -> CodeBlock.of("$N = $N($N, $N)", BEAN, target.helper(), BEAN, local);
          case SUPERTYPE -> CodeBlock.of("$N($N, $N)", target.helper(), BEAN, local);
        });
  }

  /** The methods that those statements call, and those by which the runtime tries the setters. */
  List<MethodSpec> methods() {
    List<MethodSpec> methods = new ArrayList<>();
    targets.stream().filter(Target::mayReturnCopy).map(this::helper).forEach(methods::add);
    if (!targets.stream().allMatch(Target::isField)) {
      methods.add(callSetter());
    }
    if (properties.stream().anyMatch(Assignments::isReadBack)) {
      methods.add(valueIn());
    }
    return methods;
  }

  /** A method apart keeps {@code decode} small, and boxes a value only if a copy was returned. */
  private MethodSpec helper(Target target) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(target.helper())
            .addModifiers(PRIVATE)
            .addParameter(beanName, BEAN)
            .addParameter(target.code().decodedType(), VALUE);
    CodeBlock call = target.assign(CodeBlock.of("$N", VALUE));
    if (target.mayReplaceBean()) {
      return method
          .returns(beanName)
          .addStatement("$T result = $L", beanName, call)
          .addStatement(
              "return isAnother($1N, result) ? holder($1N, result, /* index= */ $2L, $3N) : $1N",
              BEAN,
              target.index(),
              VALUE)
          .build();
    }
    return method
        .beginControlFlow("if (isAnother($N, $L))", BEAN, call)
        .addStatement(
            "requireSetInPlace($N, /* index= */ $L, $N, $S)",
            BEAN,
            target.index(),
            VALUE,
            target.member())
        .endControlFlow()
        .build();
  }

  private MethodSpec callSetter() {
    MethodSpec.Builder method =
        byIndex("callSetter", beanName)
            .addAnnotation(
                AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember("value", "$S", "unchecked")
                    .build())
            .addParameter(Object.class, VALUE);
    for (Target target : targets) {
      CodeBlock call = target.assign(CodeBlock.of("($T) $N", target.code().decodedType(), VALUE));
      if (target.mayReplaceBean()) {
        method.addStatement("case $L: return $L", target.index(), call);
      } else {
        method.addStatement("case $L: $L; return $N", target.index(), call, BEAN);
      }
    }
    return method
        .addStatement("default: return super.callSetter($N, index, $N)", BEAN, VALUE)
        .endControlFlow()
        .build();
  }

  private MethodSpec valueIn() {
    MethodSpec.Builder method = byIndex("valueIn", ClassName.OBJECT);
    for (int i = 0; i < properties.size(); i++) {
      if (isReadBack(properties.get(i))) {
        method.addStatement("case $L: return $L", i, properties.get(i).valueInBean());
      }
    }
    return method
        .addStatement("default: return super.valueIn($N, index)", BEAN)
        .endControlFlow()
        .build();
  }

  private static boolean isReadBack(PropertyCode code) {
    Assignment assignment = code.property().assignment();
    return assignment == Assignment.Implicit.UNCERTAIN_CONSTRUCTOR
        || (assignment instanceof Through through
            && (through.uncertain() || through.result() != Result.UNRELATED));
  }

  private MethodSpec.Builder byIndex(String name, TypeName result) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(PROTECTED)
        .returns(result)
        .addParameter(beanName, BEAN)
        .addParameter(int.class, "index")
        .beginControlFlow("switch (index)");
  }
}
