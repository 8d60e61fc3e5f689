package dev.keysmith.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.UpgradeMethod;
import dev.keysmith.processor.model.WritableNames;
import java.util.Arrays;

/** Writes the argument that hands a layout its bean's {@code @Upgrade} methods. */
final class FormerExpressions {
  private FormerExpressions() {}

  /** With a comma before it, or nothing if the bean has none. */
  static CodeBlock argumentFor(Bean bean) {
    if (bean.upgrades().isEmpty()) {
      return CodeBlock.of("");
    }
    return CodeBlock.of(
        ",\n$T.asList($L)",
        Arrays.class,
        bean.upgrades().stream().map(each -> of(bean, each)).collect(CodeBlock.joining(",\n")));
  }

  private static CodeBlock of(Bean bean, UpgradeMethod upgrade) {
    return CodeBlock.of(
        "$T.of($S, $T.LAYOUT,$W$T::$N)",
        RuntimeNames.FORMER,
        upgrade.label(),
        WritableNames.of(upgrade.former()),
        ClassName.get(bean.element()),
        upgrade.method().getSimpleName());
  }
}
