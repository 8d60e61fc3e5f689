package dev.keysmith.processor.write;

import static javax.lang.model.element.Modifier.PROTECTED;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.keysmith.processor.model.Property;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Writes the method behind {@code toString}: a line for each property, and one concatenation. */
final class PrintMethod {
  /** Compilers recurse over a concatenation, so a wider bean keeps the runtime's own method. */
  private static final int MOST_PROPERTIES = 64;

  private PrintMethod() {}

  static Optional<MethodSpec> of(List<PropertyCode> properties, List<Property> columns) {
    // One column is not a concatenation, and so need not be a string.
    if (columns.size() < 2 || properties.size() > MOST_PROPERTIES) {
      return Optional.empty();
    }
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("printColumns")
            .addAnnotation(Override.class)
            .addModifiers(PROTECTED)
            .returns(String.class)
            .addParameter(RuntimeNames.DECODER, "in");
    for (PropertyCode code : properties) {
      if (code.property().isComputed()) {
        method.addStatement("$N.skip(in)", code.constant());
      } else if (code.printsAsItIs()) {
        method.addStatement(
            "$T $N = $L", code.decodedType(), code.local(), code.read(CodeBlock.of("in")));
      } else {
        method.addStatement("$T $N = $N.print(in)", String.class, code.local(), code.constant());
      }
    }
    CodeBlock line =
        properties.stream()
            .filter(code -> !code.property().isComputed())
            .sorted(Comparator.comparingInt(code -> columns.indexOf(code.property())))
            .map(code -> CodeBlock.of("$N", code.local()))
            .collect(CodeBlock.joining(" + \"\\t\"$W+ "));
    return Optional.of(method.addStatement("return $L", line).build());
  }
}
