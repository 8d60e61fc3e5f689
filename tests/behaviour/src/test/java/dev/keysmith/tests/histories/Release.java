package dev.keysmith.tests.histories;

import dev.keysmith.io.BeanWritable;
import dev.keysmith.tests.definitions.Generated;
import dev.keysmith.tests.definitions.Reflection;
import dev.keysmith.tests.histories.Oracle.Row;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.io.WritableComparable;

/** One compiled release of a history. It builds beans from the oracle's rows. */
record Release(History history, int number, ClassLoader loader, Generated root) {
  Release(History history, int number, ClassLoader loader) {
    this(history, number, loader, Generated.of(loader, history.packageName() + "." + History.ROOT));
  }

  BeanWritable<Object> holding(Row row) {
    return root.holding(beanOf(row));
  }

  WritableComparable<?> keyOf(Row row) {
    return (WritableComparable<?>) holding(row);
  }

  WritableComparable<?> startOfGroup(List<Field> group, Row row)
      throws ReflectiveOperationException {
    Method method =
        Arrays.stream(root.type().getMethods())
            .filter(each -> each.getName().equals("startOfGroup"))
            .findFirst()
            .orElseThrow();
    return (WritableComparable<?>)
        method.invoke(null, group.stream().map(field -> valueOf(field, row)).toArray());
  }

  Object beanOf(Row row) {
    List<Field> fields = history.releases.get(number).get(row.bean()).fields();
    return Reflection.construct(
        load(row.bean()), fields.stream().map(field -> valueOf(field, row)).toArray());
  }

  private Object valueOf(Field field, Row row) {
    return build(field.type(), row.values().get(field.id()));
  }

  private Object build(Type type, Object value) {
    if (!(type instanceof Type.Many many) || !(value instanceof List<?> rows)) {
      return value instanceof Row row ? beanOf(row) : value;
    }
    List<Object> elements = rows.stream().map(each -> build(many.element(), each)).toList();
    return switch (many.kind()) {
      case LIST -> elements;
      case OPTIONAL -> elements.stream().findFirst();
      case SET -> new HashSet<>(elements);
      case LINKED_SET -> new LinkedHashSet<>(elements);
      case ARRAY ->
          elements.toArray(
              (Object[])
                  Array.newInstance(many.bean().<Class<?>>map(this::load).orElse(String.class), 0));
      case MAP_KEYS -> {
        Map<Object, Boolean> map = new HashMap<>();
        elements.forEach(element -> map.put(element, true));
        yield map;
      }
      case MAP_VALUES -> {
        Map<Integer, Object> map = new TreeMap<>();
        elements.forEach(element -> map.put(map.size(), element));
        yield map;
      }
    };
  }

  private Class<?> load(String bean) {
    return Reflection.load(loader, history.packageName() + "." + bean);
  }

  /** A value as plain collections, which are equal across arrays and class loaders. */
  static Object plain(Object value) {
    if (value instanceof Record) {
      Map<String, Object> properties = new TreeMap<>(Map.of("class", value.getClass().getName()));
      Stream.of(value.getClass().getRecordComponents())
          .forEach(
              each ->
                  properties.put(each.getName(), plain(Reflection.call(value, each.getName()))));
      return properties;
    }
    if (value instanceof Map<?, ?> map) {
      Map<Object, Object> entries = new HashMap<>();
      map.forEach((key, each) -> entries.put(plain(key), plain(each)));
      return entries;
    }
    if (value instanceof Collection<?> collection) {
      List<Object> elements = new ArrayList<>();
      collection.forEach(element -> elements.add(plain(element)));
      // A plain Set is read back as a LinkedHashSet, so the class does not tell whose order counts.
      return value instanceof List ? elements : new HashSet<>(elements);
    }
    if (value instanceof Optional<?> optional) {
      return optional.map(Release::plain);
    }
    return value instanceof Object[] array ? plain(Arrays.asList(array)) : value;
  }
}
