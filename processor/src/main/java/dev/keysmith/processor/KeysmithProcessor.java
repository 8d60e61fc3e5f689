package dev.keysmith.processor;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.ClassName;
import dev.keysmith.Upgrade;
import dev.keysmith.WritableBean;
import dev.keysmith.processor.check.BeanChecker;
import dev.keysmith.processor.check.StrayAnnotations;
import dev.keysmith.processor.model.Members;
import dev.keysmith.processor.model.WritableNames;
import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Problem;
import dev.keysmith.processor.read.Annotations;
import dev.keysmith.processor.read.BeanReader;
import dev.keysmith.processor.read.Lombok;
import dev.keysmith.processor.write.SourceWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/**
 * Generates a Writable for each {@link WritableBean}.
 *
 * <p>Elements do not outlive their round, so what is put off is remembered by name. Errors wait for
 * the last round, when the placeholders written for broken beans have been compiled.
 */
@AutoService(Processor.class)
public final class KeysmithProcessor extends AbstractProcessor {
  private static final int FRAMES_SHOWN = 8;

  private final Set<TypeHandle> waiting = new LinkedHashSet<>();

  /** The beans with errors, and the text of the first that each had. */
  private final Map<TypeHandle, String> broken = new LinkedHashMap<>();

  private final Set<TypeHandle> withPropertyAnnotations = new LinkedHashSet<>();
  private final Set<String> beingCompiled = new HashSet<>();
  private final Set<String> generated = new HashSet<>();
  private final Set<String> reported = new HashSet<>();
  private int roundsLeftForLombok;

  /** Called by the compiler. */
  public KeysmithProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Stream.concat(
            Stream.of(WritableBean.class, Upgrade.class), Annotations.ON_PROPERTIES.stream())
        .map(Class::getName)
        .collect(Collectors.toSet());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    BeanReader reader =
        new BeanReader(
            processingEnv.getElementUtils(), processingEnv.getTypeUtils(), this::isBeingCompiled);
    BeanChecker checker = new BeanChecker(reader, this::hasWritable);
    SourceWriter writer = new SourceWriter(processingEnv);
    boolean last = round.processingOver();

    Set<TypeElement> beans = new LinkedHashSet<>();
    waiting.forEach(handle -> beans.add(resolve(handle)));
    waiting.clear();
    List<TypeElement> arrived = withNestedTypes(round.getRootElements());
    arrived.forEach(type -> note(type, beans));
    // Lombok may run second. What it does to a superclass or to a property's type matters as well.
    roundsLeftForLombok =
        arrived.stream()
            .mapToInt(Lombok::roundsToFinish)
            .reduce(roundsLeftForLombok - 1, Math::max);
    boolean lombokIsNext = roundsLeftForLombok > 0;

    for (TypeElement bean : beans) {
      blaming(
          bean,
          () -> {
            if (!last && (lombokIsNext || checker.awaitsType(bean))) {
              waiting.add(handleOf(bean));
            } else {
              generate(bean, checker, reader, writer, last);
            }
          });
    }
    if (last) {
      broken.forEach(
          (handle, firstError) -> {
            TypeElement bean = resolve(handle);
            blaming(bean, () -> reportErrors(bean, checker.problemsOf(bean), firstError));
          });
      for (TypeHandle handle : withPropertyAnnotations) {
        TypeElement type = resolve(handle);
        StrayAnnotations.in(type).forEach(problem -> report(problem, type));
      }
    }
    return false;
  }

  /** A bean that has a placeholder must fail the build, even if its errors have since gone. */
  private void reportErrors(TypeElement bean, List<Problem> problems, String firstError) {
    if (problems.isEmpty()) {
      processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, firstError, bean);
    }
    problems.forEach(problem -> report(problem, bean));
  }

  private static List<TypeElement> withNestedTypes(Iterable<? extends Element> elements) {
    List<TypeElement> types = new ArrayList<>();
    for (TypeElement type : ElementFilter.typesIn(elements)) {
      types.add(type);
      types.addAll(withNestedTypes(type.getEnclosedElements()));
    }
    return types;
  }

  /** Remembers a type of this compilation, and adds it to the beans if it is one. */
  private void note(TypeElement type, Set<TypeElement> beans) {
    beingCompiled.add(type.getQualifiedName().toString());
    boolean isBean = Annotations.isBean(type);
    boolean annotated =
        type.getEnclosedElements().stream()
            .anyMatch(
                member -> Annotations.firstOn(member).isPresent() || Annotations.isUpgrade(member));
    if (!isBean && !annotated) {
      return;
    }
    // The compiler finds no type by name inside a compact source file.
    if (resolve(handleOf(type)) == null) {
      report(Problem.of(type, Message.IN_COMPACT_FILE), type);
      return;
    }
    if (isBean) {
      beans.add(type);
    }
    if (annotated) {
      withPropertyAnnotations.add(handleOf(type));
    }
  }

  /** Turns a crash into an error on the bean, as the compiler would not say which one caused it. */
  private void blaming(TypeElement bean, Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
      String where =
          Stream.of(e.getStackTrace())
              .limit(FRAMES_SHOWN)
              .map(frame -> "\n  at " + frame)
              .collect(Collectors.joining());
      report(Problem.of(bean, Message.CRASH, e + where), bean);
    }
  }

  private void generate(
      TypeElement bean, BeanChecker checker, BeanReader reader, SourceWriter writer, boolean last) {
    List<Problem> problems = checker.problemsOf(bean);
    ClassName name = WritableNames.of(bean);
    try {
      if (problems.isEmpty()) {
        writer.write(reader.read(bean).bean(), checker.needsConfiguration(bean));
        generated.add(name.canonicalName());
        return;
      }
      broken.put(handleOf(bean), problems.get(0).text());
      if (!last && problems.stream().noneMatch(problem -> problem.kind() == Message.PRIVATE_BEAN)) {
        writer.writePlaceholder(bean);
      }
    } catch (FilerException e) {
      Message why = isStale(name.canonicalName(), bean) ? Message.STALE_SOURCE : Message.NAME_TAKEN;
      report(Problem.of(bean, why, name.simpleName(), String.valueOf(e.getMessage())), bean);
    } catch (IOException e) {
      report(Problem.of(bean, Message.CANNOT_WRITE, name.simpleName(), e), bean);
    }
  }

  /** Whether the class of this name is this bean's Writable, but from another compilation. */
  private boolean isStale(String writable, TypeElement bean) {
    TypeElement existing = processingEnv.getElementUtils().getTypeElement(writable);
    return existing != null
        && !generated.contains(writable)
        && existing
            .getSuperclass()
            .toString()
            .endsWith("BeanWritable<" + bean.getQualifiedName() + ">");
  }

  private boolean hasWritable(TypeElement bean) {
    return isBeingCompiled(bean)
        || processingEnv.getElementUtils().getTypeElement(WritableNames.of(bean).canonicalName())
            != null;
  }

  private boolean isBeingCompiled(Element element) {
    return element instanceof TypeElement type
        ? beingCompiled.contains(type.getQualifiedName().toString())
        : isBeingCompiled(Members.ownerOf(element));
  }

  /**
   * An element from a class file has no line to show, so its error goes on the bean that inherits
   * it.
   */
  private void report(Problem problem, TypeElement bean) {
    boolean hasLine = isBeingCompiled(problem.element());
    Element shownOn = hasLine ? problem.element() : bean;
    if (reported.add(shownOn.getEnclosingElement() + " " + shownOn + " " + problem.text())) {
      processingEnv
          .getMessager()
          .printMessage(
              Diagnostic.Kind.ERROR, hasLine ? problem.text() : problem.textOnHeir(), shownOn);
    }
  }

  private TypeHandle handleOf(TypeElement type) {
    return TypeHandle.of(type, processingEnv.getElementUtils());
  }

  private TypeElement resolve(TypeHandle name) {
    return name.resolve(processingEnv.getElementUtils());
  }
}
