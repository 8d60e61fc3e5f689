package dev.keysmith.processor.read;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The names that one kind of accessor could have, and which of a bean's fields each belongs to. */
final class Spellings {
  private final Function<String, List<String>> namesOfField;
  private final Map<String, Set<String>> fieldsByName = new HashMap<>();
  private final Map<String, Set<String>> fieldsByFoldedName = new HashMap<>();
  private final Map<String, Set<String>> fieldsByUnprefixedName = new HashMap<>();

  Spellings(List<String> fields, Function<String, List<String>> namesOfField) {
    this.namesOfField = namesOfField;
    for (String field : fields) {
      for (String name : of(field)) {
        add(fieldsByName, name, field);
        add(fieldsByFoldedName, Accessors.fold(name), field);
      }
      for (String name : of(LombokPrefixes.withoutPrefix(field))) {
        add(fieldsByUnprefixedName, Accessors.fold(name), field);
      }
    }
  }

  /** Notes a field that is no property, so that no loose spelling takes its accessors. */
  void reserveFor(String otherField) {
    of(otherField).forEach(name -> add(fieldsByFoldedName, Accessors.fold(name), otherField));
  }

  /** The usual names of a field's accessor, best first. */
  List<String> of(String field) {
    return namesOfField.apply(field);
  }

  /** Whether the name is a usual one for this field alone, or is the field's own. */
  boolean isExact(String name, String field) {
    return name.equals(field) || isOnly(fieldsByName, name, field);
  }

  /** Whether the name differs from a usual one in case or underscores, and fits no other field. */
  boolean isLoose(String name, String field) {
    return !of(field).contains(name) && isOnly(fieldsByFoldedName, Accessors.fold(name), field);
  }

  /** Whether the name fits no field as it stands, and this one alone once prefixes are dropped. */
  boolean isUnprefixed(String name, String field) {
    String folded = Accessors.fold(name);
    return !fieldsByFoldedName.containsKey(folded) && isOnly(fieldsByUnprefixedName, folded, field);
  }

  private static void add(Map<String, Set<String>> index, String name, String field) {
    index.computeIfAbsent(name, unused -> new HashSet<>()).add(field);
  }

  private static boolean isOnly(Map<String, Set<String>> index, String name, String field) {
    return Set.of(field).equals(index.get(name));
  }
}
