package dev.keysmith.processor.problem;

/** Every compile error. Each gives the rule and then the fix, and follows the offender's name. */
public enum Message {
  NOT_A_CLASS(
      "@WritableBean goes on a class, a record or an interface. Remove it; an enum can be a property as it is."),
  PRIVATE_BEAN(
      "generated code cannot see a private class, or one inside a private class. Remove private."),
  INNER_BEAN("an inner class cannot be built without its outer instance. Make it static."),
  GENERIC_BEAN(
      "a bean cannot have an open type variable, as its layout would be unknown. Replace %s with a concrete type, or move @WritableBean to a subclass that does."),
  ABSTRACT_BEAN(
      "an interface or abstract class cannot be built. List its beans with @WritableBean(subtypes = {...}), or annotate a concrete class."),
  LIBRARY_SUPERCLASS(
      "the state that it inherits from %s cannot be stored. Hold that object in a field instead of extending it."),
  BAD_NAME(
      "name is the simple name of a class in the bean's package, and \"%s\" cannot be that. Choose another, such as \"%sKey\"."),
  NAME_TAKEN(
      "the class %s cannot be generated (%s). Choose another name for it with @WritableBean(name = ...)."),
  STALE_SOURCE(
      "a %s that an earlier build generated is among the sources. Delete that file, and keep the folder of generated sources out of the compiler's input."),
  CANNOT_WRITE(
      "the source of %s cannot be written (%s). Make room on the disk, and check that the folder of generated sources is writable."),
  IN_COMPACT_FILE(
      "generated code cannot name a class inside a compact source file. Move the bean to a file of its own."),
  TOO_MANY_PROPERTIES(
      "a bean has at most %s properties, which name at most %s types in all. Move some into a nested bean."),
  TYPE_TOO_DEEP(
      "a type nests at most %s levels of type arguments and arrays. Wrap the inner levels in a bean."),
  BEAN_TOO_DEEP("beans nest at most %s deep. Hold the levels in a List instead."),
  CRASH(
      "Keysmith's processor failed on this bean, which is a bug in Keysmith. Please report it with the bean's source and this: %s"),
  UNRESOLVED(
      "the type %s does not exist, and no other processor generated it. Correct its name, or add the dependency that has it."),

  SUBTYPES_ON_CONCRETE(
      "subtypes are for an interface or abstract class. Make it abstract, or remove subtypes."),
  NOT_A_SUBTYPE(
      "%s is listed in subtypes, but does not extend or implement it. Remove it from the list."),
  SUBTYPE_NOT_A_BEAN(
      "each subtype must be a bean. Put @WritableBean on %s, with subtypes of its own if it is abstract."),
  SUBTYPE_CANNOT_BE_BEAN(
      "each subtype must be a bean, and %s cannot be made one here: it is an enum, generic, inner, or not among these sources. List a Java record that holds its data."),
  SUBTYPE_REPEATED("a subtype has one position, and %s is listed twice. Remove one."),
  SUBTYPE_MISSING("every permitted subtype must be listed. Append %s to subtypes."),
  GROUP_BY_ON_SUBTYPE(
      "a subtype of %1$s cannot have @GroupBy, as a group must span the subtypes. Put the key beside it: record Joined(@GroupBy String id, @SortAsc %1$s row)."),

  HIDDEN_FIELD(
      "each property needs a name of its own, and this field hides one in %s. Rename one."),
  UNREADABLE(
      "generated code can read neither the field nor a getter. Add %s %s(), without checked exceptions; or make the field visible in the bean's package, or mark it transient."),
  GETTER_OF_OTHER_TYPE(
      "generated code cannot see the field, and %1$s() returns %2$s, not %3$s. Remove private from the field, or add %3$s %4$s()."),
  UNSETTABLE(
      "generated code cannot set the field. Add void %s(%s), make the field visible in the bean's package, or add a constructor with a parameter named after each property."),
  FINAL_UNSETTABLE(
      "a final field is set by a constructor, whose parameters match by name. Add %s, or rename its parameters so; or remove final, or mark the field transient."),
  NO_CONSTRUCTOR(
      "a bean needs a visible constructor without checked exceptions, whose parameters have the names and types of its properties, or which has none. Add %s, or rename its parameters so."),
  NO_PARAMETER_NAMES(
      "constructor parameters match by name, and the class file that this build read has no names. Compile with -parameters or -g."),
  UNSUPPORTED_TYPE(
      "%s cannot be stored. Mark the field transient, or give it an adapter with @Via."),
  UNSUPPORTED_CLASS(
      "%s cannot be stored. Put @WritableBean on %s, mark the field transient, or give it an adapter with @Via."),
  UNSUPPORTED_STORED_TYPE("%s cannot be stored. Use one of the supported types."),
  UNSUPPORTED_COLLECTION(
      "%s cannot be stored, as it could not be rebuilt as it was. Declare a List, a Set or a Map, or give it an adapter with @Via."),
  RAW_TYPE("the raw type %s does not say what it holds. Add its type arguments."),
  WILDCARD(
      "a wildcard (%s) does not say what to read back. Declare the exact type; in Kotlin, mark the type argument @JvmSuppressWildcards."),
  TYPE_VARIABLE("the open type variable %s has no layout. Use a concrete type."),
  INVISIBLE_TYPE("generated code in the bean's package cannot see %s. Make it visible there."),
  NOT_COMPARABLE(
      "a %s needs keys with a natural order, and %s is not Comparable. Declare a Set or a Map."),
  ABSTRACT_WRITABLE(
      "%s does not say which class to read back. Declare the concrete Writable, or use a bean with subtypes."),
  WRITABLE_WITHOUT_CONSTRUCTOR(
      "a Writable is read into a new instance, and %s has no visible constructor without parameters. Add one, or hold it in a final field that the bean's constructor without parameters sets."),
  BEAN_NOT_GENERATED(
      "%s was compiled without Keysmith's processor, so %s is missing. Add the processor to that module's build."),
  RECURSIVE(
      "a type cannot contain itself, and %s leads back to %s. Store an id in its place, or mark the field transient."),

  ADAPTER_UNUSABLE(
      "generated code must be able to call new %s(). Make the adapter a visible, concrete, static class without type variables, with such a constructor."),
  ADAPTER_MISMATCH(
      "@Via needs an adapter for the property's type or its elements, and %s takes %s. Use an Adapter<%s, ...>."),
  IGNORE_CASE_WITHOUT_STRING(
      "@IgnoreCase is for a String, and this is %s. Remove it, or put it on a computed key that returns a String."),
  NULLS_ON_PRIMITIVE(
      "@Nulls is for a type that can be null, and %s cannot. Remove it, or declare the box."),
  BOTH_DIRECTIONS("a property sorts one way, and this has @SortAsc and @SortDesc. Remove one."),
  ANNOTATIONS_DISAGREE("the field and its getter have @%s with different values. Keep one."),
  RANK_BESIDE_GROUP_BY("a group property takes its rank from @GroupBy. Move the rank there."),
  RANK_MISSING(
      "all %1$s properties have a rank or none has, and %2$s has one. Add a rank here, or remove the others."),
  RANK_REPEATED("each %s property needs a rank of its own, and %s has rank %s too. Change one."),
  RANK_NEEDED(
      "an inherited computed key has no reliable place in declaration order. Give every %s property a rank; these keep the present order: %s."),
  KEY_BEFORE_FIELD(
      "class files do not keep a computed key's place before a field, so an incremental build would change the order. Give every %s property a rank; these keep the present order: %s."),
  PARTITION_OUTSIDE_GROUP(
      "@PartitionBy must be on a @GroupBy property, or groups would be split across reducers. Add @GroupBy, or remove @PartitionBy."),
  UNORDERED(
      "it holds the Writable %s, which has no order, so it cannot be annotated. Remove the annotation, declare a @WritableBean in its place, or give it an adapter with @Via."),

  AGGREGATE_WITHOUT_GROUP(
      "@Sum, @Min and @Max merge the rows of a group, and the bean has no @GroupBy. Add one; for one total of all rows, put @GroupBy on a method that returns a constant. A subtype can have neither."),
  AGGREGATE_MISSING(
      "%s has an aggregate, so each group becomes one row, which needs one value here too. Add @GroupBy, @Sum, @Min or @Max."),
  AGGREGATE_IN_GROUP(
      "a @GroupBy property is the same in all rows of a group, so it cannot have an aggregate. Remove one of the two, or add a second property for the aggregate."),
  ORDER_BESIDE_AGGREGATE(
      "%s has an aggregate, so each group becomes one row, and there is nothing to sort outside the group. Remove @SortAsc, @SortDesc and @Nulls, and keep a value with @Sum, @Min or @Max."),
  SEVERAL_AGGREGATES(
      "a property holds one value, so it takes only one of @Sum, @Min and @Max. Add a property for each."),
  NOT_SUMMABLE(
      "@Sum takes int, long, float, double, their boxes, BigInteger, BigDecimal and Duration, with no @Via. Declare the property as one of those."),
  EXTREME_OF_ADDED_PRIMITIVE(
      "older records are read with zero or false here, which @Min and @Max would take for a real value. Declare it as a box, so that they have null."),
  AGGREGATE_ON_METHOD(
      "this method is not a property's getter, so it has nowhere to keep an aggregate. Make it a field; for a count, one that each row sets to 1."),

  SINCE_TOO_LOW(
      "@Since counts from 2, as what is not marked is revision 1, and this is %s. Remove it, or give the revision that added the property."),
  SINCE_ON_FINAL_WRITABLE(
      "older records are read with null here, which a final Writable cannot take. Remove final, or use an @Upgrade method in place of @Since."),
  UPGRADE_NOT_STATIC("an @Upgrade method runs before there is a %s. Make it static."),
  UPGRADE_UNCALLABLE(
      "generated code must be able to call an @Upgrade method. Remove private, type variables and checked exceptions."),
  UPGRADE_RETURNS_OTHER("an @Upgrade method makes the bean that declares it. Return %s."),
  UPGRADE_TAKES_NO_BEAN(
      "an @Upgrade method has one parameter, the former bean. Copy the class as it was under another name, with its @WritableBean, and take that."),
  UPGRADE_CYCLE(
      "upgrades lead from older beans to newer ones, and %s leads back to %s. Remove the method that makes the older bean, or have the former bean hold former copies."),
  UPGRADE_REPEATS_LAYOUT(
      "%s has a layout that is read already, as %s. If both mean the same records, remove the @Upgrade or the @Since that repeats it. If the meaning changed, or a removed property has come back, raise the version of %s; stored records of its former version then need a copy of the class as it was, and an @Upgrade from that."),
  UPGRADE_OUTSIDE_BEAN(
      "@Upgrade has no effect outside a bean, and is not inherited. Move the method into the bean that it makes, or remove the annotation."),

  NOT_IN_A_BEAN(
      "@%s has no effect outside a bean. Put @WritableBean on %s, or remove the annotation."),
  NEVER_IN_A_BEAN(
      "@%s has no effect outside a bean, and %s cannot be one, being generic or an enum. Remove the annotation."),
  NOT_A_PROPERTY(
      "@%s is for a property, and a static, transient or lazy field is none. Remove the annotation or the modifier, or annotate a method that returns the value."),
  NOT_A_KEY(
      "@%s is for a property, its getter or a computed key. Add @GroupBy, @SortAsc, @SortDesc or @PartitionBy, or remove it."),
  BAD_COMPUTED_KEY(
      "a computed key is an instance method that returns a value, without parameters, type variables or checked exceptions, and visible in the bean's package. Change the method, or move @%s to the field or its getter.");

  private final String template;

  Message(String template) {
    this.template = template;
  }

  /** The text, with a {@code %s} for each part that varies. */
  public String template() {
    return template;
  }

  String format(Object... arguments) {
    return String.format(template, arguments);
  }
}
