package dev.keysmith.processor.read;

import dev.keysmith.processor.model.Assignment;
import dev.keysmith.processor.model.Bean;
import dev.keysmith.processor.model.Members;
import dev.keysmith.processor.model.Property;
import dev.keysmith.processor.model.StoredType;
import dev.keysmith.processor.model.UpgradeMethod;
import dev.keysmith.processor.problem.Message;
import dev.keysmith.processor.problem.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** Reads the properties and computed keys of a class or Java record. */
final class ConcreteBeanReader {
  private final Scope scope;

  private final Report report;
  private final List<Element> members;
  private final List<Element> fields;
  private final Accessors accessors;

  /** What is known of a property before its bean's constructor has been chosen. */
  private record Draft(Element source, PropertyAnnotations annotations, StoredType type) {}

  ConcreteBeanReader(Scope scope, Report report) {
    this.scope = scope;

    this.report = report;
    members = DeclarationOrder.membersOf(scope.bean());
    fields = distinctFields();
    accessors = new Accessors(scope, fields);
  }

  Bean.Concrete read(int version, List<UpgradeMethod> upgrades) {
    Map<Element, Draft> drafts = new HashMap<>();
    Map<Element, StoredType> fieldTypes = new LinkedHashMap<>();
    Set<Element> claimed = new HashSet<>();
    for (Element field : fields) {
      List<ExecutableElement> getters = accessors.gettersOf(field);
      claimed.addAll(getters);
      Draft draft =
          draft(
              field,
              sourceOf(field, getters),
              Stream.concat(Stream.of(field), getters.stream()).toList());
      drafts.put(field, draft);
      fieldTypes.put(field, draft.type());
    }
    for (Element member : members) {
      if (member instanceof ExecutableElement method
          && !claimed.contains(method)
          && Annotations.firstOn(method).isPresent()) {
        readComputedKey(method, claimed).ifPresent(draft -> drafts.put(method, draft));
      }
    }
    Construction construction = new Construction(scope, accessors, fieldTypes, report);
    List<Property> properties = new ArrayList<>();
    for (Element member : members) {
      Draft draft = drafts.get(member);
      if (draft != null) {
        Assignment assignment =
            fieldTypes.containsKey(member)
                ? construction.assignmentOf(member)
                : Assignment.Implicit.NONE;
        properties.add(
            new Property(
                member,
                draft.source(),
                assignment,
                scope.typeOf(member),
                draft.type(),
                Immutability.of(scope.typeOf(member)),
                draft.annotations().ordering(),
                draft.annotations().aggregate(),
                draft.annotations().since()));
      }
    }
    return new Bean.Concrete(
        scope.bean(), version, List.copyOf(properties), construction.arguments(), upgrades);
  }

  private List<Element> distinctFields() {
    Map<String, Element> byName = new LinkedHashMap<>();
    for (Element member : members) {
      Element hidden = member.getKind().isField() ? byName.get(Accessors.nameOf(member)) : null;
      // Even a transient field would take the place of the inherited one in generated code.
      if (hidden != null) {
        report.add(member, Message.HIDDEN_FIELD, Members.ownerOf(hidden).getSimpleName());
      } else if (Hierarchy.isProperty(member)) {
        byName.put(Accessors.nameOf(member), member);
      }
    }
    return List.copyOf(byName.values());
  }

  private Element sourceOf(Element field, List<ExecutableElement> getters) {
    if (scope.canSee(field)) {
      return field;
    }
    Optional<ExecutableElement> getter =
        getters.stream().filter(method -> accessors.canServe(field, method)).findFirst();
    if (getter.isPresent()) {
      return getter.get();
    }
    String name = Accessors.nameOf(field);
    String type = TypeText.of(scope.typeOf(field));
    accessors
        .mistypedGetterOf(field)
        .ifPresentOrElse(
            other ->
                report.add(
                    field,
                    Message.GETTER_OF_OTHER_TYPE,
                    other.getSimpleName(),
                    TypeText.of(scope.typeOf(other)),
                    type,
                    name),
            () -> report.add(field, Message.UNREADABLE, type, "get" + Accessors.capitalize(name)));
    return field;
  }

  private Optional<Draft> readComputedKey(ExecutableElement method, Set<Element> claimed) {
    String annotation = Annotations.firstOn(method).orElseThrow();
    boolean shapedLikeKey =
        method.getParameters().isEmpty()
            && !method.getModifiers().contains(Modifier.STATIC)
            && method.getReturnType().getKind() != TypeKind.VOID;
    List<ExecutableElement> declarations =
        shapedLikeKey ? accessors.declarationsOf(method) : List.of();
    claimed.addAll(declarations);
    if (declarations.isEmpty() || !scope.canCall(declarations.get(0))) {
      report.add(method, Message.BAD_COMPUTED_KEY, annotation);
      return Optional.empty();
    }
    Draft draft = draft(method, declarations.get(0), declarations);
    if (draft.annotations().hasAggregate()) {
      report.add(method, Message.AGGREGATE_ON_METHOD);
      return Optional.empty();
    }
    if (!draft.annotations().makesKey()) {
      report.add(method, Message.NOT_A_KEY, annotation);
      return Optional.empty();
    }
    return Optional.of(draft);
  }

  private Draft draft(Element property, Element source, List<? extends Element> carriers) {
    PropertyAnnotations annotations = new PropertyAnnotations(property, carriers, report);
    return new Draft(
        source, annotations, new TypeReader(scope, property, annotations, report).read());
  }
}
