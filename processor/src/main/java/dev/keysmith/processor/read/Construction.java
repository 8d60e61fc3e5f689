package dev.keysmith.processor.read;

import dev.keysmith.processor.model.Assignment;
import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.StoredType;
import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Report;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Chooses the constructor that builds a bean, and how the fields that it leaves are set. */
final class Construction {
  /** A constructor, and the field that each of its parameters takes. */
  private record Candidate(ExecutableElement constructor, List<Element> taken) {}

  /** The constructor to call. It is uncertain if another one fits equally well. */
  private record Choice(Candidate candidate, boolean uncertain) {}

  private final Scope scope;
  private final Accessors accessors;
  private final Map<Element, StoredType> fields;
  private final Report report;
  private final Spellings parameters;
  private final boolean hasUnstoredFields;
  private final Optional<Choice> chosen;

  /** Takes the fields in declaration order, and reports those that cannot be set. */
  Construction(Scope scope, Accessors accessors, Map<Element, StoredType> fields, Report report) {
    this.scope = scope;
    this.accessors = accessors;
    this.fields = fields;
    this.report = report;
    parameters = new Spellings(fields.keySet().stream().map(Accessors::nameOf).toList(), List::of);
    Hierarchy.unstoredFieldsOf(scope.bean())
        .forEach(other -> parameters.reserveFor(Accessors.nameOf(other)));
    hasUnstoredFields = !Hierarchy.unstoredFieldsOf(scope.bean()).isEmpty();
    List<ExecutableElement> constructors =
        ElementFilter.constructorsIn(scope.bean().getEnclosedElements());
    chosen =
        scope.bean().getKind() == ElementKind.RECORD
            ? canonical(constructors).map(candidate -> new Choice(candidate, false))
            : choose(constructors);
  }

  List<Bean.Argument> arguments() {
    return chosen.map(choice -> argumentsOf(choice.candidate())).orElse(List.of());
  }

  Assignment assignmentOf(Element field) {
    if (chosen.isEmpty()
        || !chosen.get().candidate().taken().contains(field)
        || isReassigned(field)) {
      return afterConstruction(field);
    }
    return chosen.get().uncertain()
        ? Assignment.Implicit.UNCERTAIN_CONSTRUCTOR
        : Assignment.Implicit.CONSTRUCTOR;
  }

  /**
   * Whether a field that the constructor takes is assigned as well, to undo whatever it altered. A
   * mutable object is left in place if a transient field might be a view of it.
   */
  private boolean isReassigned(Element field) {
    return isAssignable(field) && (!hasUnstoredFields || Immutability.of(scope.typeOf(field)));
  }

  private boolean isAssignable(Element field) {
    return !isFinal(field) && scope.canSee(field);
  }

  /**
   * Whether no code of the bean's sees a value, and no transient field could be waiting for one.
   */
  private boolean isExact(Candidate candidate) {
    return candidate.taken().isEmpty()
        && !hasUnstoredFields
        && fields.keySet().stream().allMatch(this::isAssignable);
  }

  private boolean leavesUncertainSetter(Candidate candidate) {
    return fields.keySet().stream()
        .filter(field -> !candidate.taken().contains(field))
        .anyMatch(
            field ->
                afterConstruction(field) instanceof Assignment.Through through
                    && through.uncertain());
  }

  /** Orders constructors that fit equally well, since a class file may list them in any order. */
  private int compareByFields(Candidate one, Candidate other) {
    int order = Arrays.compare(positionsOf(one), positionsOf(other));
    return order != 0 ? order : parameterTypesOf(one).compareTo(parameterTypesOf(other));
  }

  private int[] positionsOf(Candidate candidate) {
    return candidate.taken().stream().mapToInt(List.copyOf(fields.keySet())::indexOf).toArray();
  }

  private static String parameterTypesOf(Candidate candidate) {
    return candidate.constructor().getParameters().stream()
        .map(parameter -> TypeText.of(parameter.asType()))
        .collect(Collectors.joining(","));
  }

  /** Only the canonical constructor has the components' types in their order. */
  private Optional<Candidate> canonical(List<ExecutableElement> constructors) {
    return constructors.stream()
        .filter(constructor -> constructor.getParameters().size() == fields.size())
        .map(constructor -> new Candidate(constructor, List.copyOf(fields.keySet())))
        .filter(candidate -> !widens(candidate))
        .findFirst();
  }

  private Optional<Choice> choose(List<ExecutableElement> constructors) {
    Comparator<Candidate> preference =
        Comparator.<Candidate>comparingInt(candidate -> unsettableBeside(candidate).size())
            .thenComparing(
                candidate -> candidate.taken().stream().anyMatch(this::cannotBeConstructed))
            .thenComparing(candidate -> !isExact(candidate))
            .thenComparing(this::leavesUncertainSetter)
            .thenComparing(this::widens)
            .thenComparing(candidate -> candidate.taken().size() < fields.size())
            .thenComparingInt(candidate -> candidate.taken().size());
    List<Candidate> candidates =
        constructors.stream()
            // A private class has a private constructor; one error is enough for both.
            .filter(constructor -> scope.canCall(constructor) || !scope.canName(scope.bean()))
            .flatMap(constructor -> match(constructor).stream())
            .sorted(preference.thenComparing(this::compareByFields))
            .toList();
    List<Candidate> complete =
        candidates.stream().filter(candidate -> unsettableBeside(candidate).isEmpty()).toList();
    // Two that fit equally well may mean different things, so any other is better.
    Optional<Candidate> best =
        complete.stream()
            .filter(
                one ->
                    complete.stream().filter(other -> preference.compare(one, other) == 0).count()
                        == 1)
            .findFirst();
    if (best.isPresent()) {
      return Optional.of(new Choice(best.get(), false));
    }
    if (!complete.isEmpty()) {
      return Optional.of(new Choice(complete.get(0), true));
    }
    if (constructors.stream().anyMatch(Construction::hasLostItsNames)) {
      report.add(scope.bean(), Message.NO_PARAMETER_NAMES);
    } else if (candidates.isEmpty()) {
      report.add(scope.bean(), Message.NO_CONSTRUCTOR, signatureOf(fields.keySet()));
    } else {
      unsettableBeside(candidates.get(0)).forEach(this::reportUnsettable);
    }
    return candidates.stream().findFirst().map(candidate -> new Choice(candidate, false));
  }

  /** Compilers make up {@code arg0} for a class file that has no names. */
  private static boolean hasLostItsNames(ExecutableElement constructor) {
    return !constructor.getParameters().isEmpty()
        && constructor.getParameters().get(0).getSimpleName().contentEquals("arg0");
  }

  private void reportUnsettable(Element field) {
    if (isFinal(field)) {
      report.add(field, Message.FINAL_UNSETTABLE, signatureOf(fields.keySet()));
    } else {
      report.add(
          field,
          Message.UNSETTABLE,
          "set" + Accessors.capitalize(Accessors.nameOf(field)),
          TypeText.of(scope.typeOf(field)));
    }
  }

  private Assignment afterConstruction(Element field) {
    if (isFinal(field)) {
      boolean fillable =
          scope.is(scope.typeOf(field), TypeReader.WRITABLE)
              && (fields.get(field) instanceof StoredType.Value
                  || fields.get(field) instanceof StoredType.Foreign);
      return fillable ? Assignment.Implicit.IN_PLACE : Assignment.Implicit.NONE;
    }
    if (scope.canSee(field)) {
      return new Assignment.Through(field, Assignment.Result.UNRELATED, false);
    }
    return accessors.setterOf(field).map(Assignment.class::cast).orElse(Assignment.Implicit.NONE);
  }

  private boolean cannotBeConstructed(Element field) {
    return fields.get(field) instanceof StoredType.Foreign foreign && !foreign.constructible();
  }

  private List<Element> unsettableBeside(Candidate candidate) {
    return fields.keySet().stream()
        .filter(
            field ->
                !candidate.taken().contains(field)
                    && afterConstruction(field) == Assignment.Implicit.NONE)
        .toList();
  }

  /** Matches by name as well as type: {@code Money(long dollars)} must not be given its cents. */
  private Optional<Candidate> match(ExecutableElement constructor) {
    List<Element> taken = new ArrayList<>();
    for (VariableElement parameter : constructor.getParameters()) {
      Optional<Element> named =
          fields.keySet().stream()
              .filter(field -> isNamedAfter(field, parameter, constructor))
              .findFirst();
      if (named.isEmpty()
          || taken.contains(named.get())
          || !canTake(parameter.asType(), scope.typeOf(named.get()))) {
        return Optional.empty();
      }
      taken.add(named.get());
    }
    return Optional.of(new Candidate(constructor, taken));
  }

  private boolean isNamedAfter(
      Element field, VariableElement parameter, ExecutableElement constructor) {
    String name = Accessors.nameOf(parameter);
    String fieldName = Accessors.nameOf(field);
    return parameters.isExact(name, fieldName)
        || parameters.isLoose(name, fieldName)
        || (parameters.isUnprefixed(name, fieldName)
            && LombokPrefixes.isParameterOf(field, constructor, parameter));
  }

  /** Whether every value of the field's type fits the parameter with nothing lost. */
  private boolean canTake(TypeMirror parameter, TypeMirror field) {
    if (!(field.getKind().isPrimitive() && field instanceof PrimitiveType primitive)) {
      return !parameter.getKind().isPrimitive() && scope.types().isSubtype(field, parameter);
    }
    if (!parameter.getKind().isPrimitive()) {
      return scope.types().isSubtype(scope.types().boxedClass(primitive).asType(), parameter);
    }
    // Java counts long as a subtype of float and of double, which would round it.
    return scope.types().isSubtype(field, parameter) && isFloating(field) == isFloating(parameter);
  }

  private static boolean isFloating(TypeMirror type) {
    return type.getKind() == TypeKind.FLOAT || type.getKind() == TypeKind.DOUBLE;
  }

  private boolean widens(Candidate candidate) {
    return argumentsOf(candidate).stream().anyMatch(argument -> argument.widenedTo().isPresent());
  }

  private List<Bean.Argument> argumentsOf(Candidate candidate) {
    List<Bean.Argument> arguments = new ArrayList<>();
    for (Element field : candidate.taken()) {
      TypeMirror parameter = candidate.constructor().getParameters().get(arguments.size()).asType();
      boolean same = scope.types().isSameType(scope.typeOf(field), parameter);
      arguments.add(
          new Bean.Argument(
              Accessors.nameOf(field), same ? Optional.empty() : Optional.of(parameter)));
    }
    return arguments;
  }

  private static boolean isFinal(Element field) {
    return field.getModifiers().contains(Modifier.FINAL);
  }

  private String signatureOf(Collection<Element> taken) {
    return taken.stream()
        .map(field -> TypeText.of(scope.typeOf(field)) + " " + field.getSimpleName())
        .collect(Collectors.joining(", ", scope.bean().getSimpleName() + "(", ")"));
  }
}
