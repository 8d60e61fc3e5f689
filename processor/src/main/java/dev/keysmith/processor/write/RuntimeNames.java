package dev.keysmith.processor.write;

import com.palantir.javapoet.ClassName;

/** The classes that generated code uses. By name, because they need Hadoop to load. */
final class RuntimeNames {
  static final ClassName BEAN_LAYOUT = layout("BeanLayout");
  static final ClassName CODEC = codec("Codec");
  static final ClassName DECODER = codec("Decoder");
  static final ClassName ENCODER = codec("Encoder");
  static final ClassName FINAL_WRITABLES = codec("FinalWritables");
  static final ClassName FORMER = layout("Former");
  static final ClassName LAYOUT = layout("Layout");
  static final ClassName PRIMITIVE_CODEC = codec("PrimitiveCodec");
  static final ClassName PROPERTY = layout("Property");
  static final ClassName SUBTYPE_LAYOUT = layout("SubtypeLayout");
  static final ClassName WRITABLE_CODECS = codec("WritableCodecs");

  static final ClassName BEAN_WRITABLE = ClassName.get("dev.keysmith.io", "BeanWritable");
  static final ClassName RECORD_COMPARATOR = ClassName.get("dev.keysmith.io", "RecordComparator");

  static final ClassName CONFIGURABLE = ClassName.get("org.apache.hadoop.conf", "Configurable");
  static final ClassName CONFIGURATION = ClassName.get("org.apache.hadoop.conf", "Configuration");
  static final ClassName WRITABLE = hadoop("Writable");
  static final ClassName WRITABLE_COMPARABLE = hadoop("WritableComparable");

  private RuntimeNames() {}

  static ClassName codec(String simpleName) {
    return ClassName.get("dev.keysmith.codec", simpleName);
  }

  private static ClassName layout(String simpleName) {
    return ClassName.get("dev.keysmith.layout", simpleName);
  }

  private static ClassName hadoop(String simpleName) {
    return ClassName.get("org.apache.hadoop.io", simpleName);
  }
}
