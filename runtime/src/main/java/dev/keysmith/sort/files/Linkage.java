package dev.keysmith.sort.files;

import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.IFileInputStream;
import org.apache.hadoop.mapred.IFileOutputStream;
import org.apache.hadoop.mapred.IndexRecord;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.SpillRecord;
import org.apache.hadoop.mapreduce.CryptoUtils;
import org.apache.hadoop.util.Progress;

/**
 * Looks up the private members of Hadoop that the sorter first uses in the middle of a task, when
 * it would be too late to decline. Those that it uses while it starts need no entry here.
 */
public final class Linkage {
  private Linkage() {}

  /** Checks what the classes of this package use. */
  static void checkFiles() throws Declined {
    constructor(IFileOutputStream.class, OutputStream.class);
    method(IFileOutputStream.class, void.class, "finish");
    constructor(IFileInputStream.class, InputStream.class, long.class, Configuration.class);
    method(
        IFileInputStream.class, int.class, "readWithChecksum", byte[].class, int.class, int.class);
    Class<?> out = FSDataOutputStream.class;
    Class<?> in = FSDataInputStream.class;
    method(CryptoUtils.class, out, "wrapIfNecessary", Configuration.class, out, boolean.class);
    method(CryptoUtils.class, in, "wrapIfNecessary", Configuration.class, in);
    constructor(SpillRecord.class, int.class);
    constructor(SpillRecord.class, Path.class, JobConf.class);
    method(SpillRecord.class, IndexRecord.class, "getIndex", int.class);
    method(SpillRecord.class, void.class, "putIndex", IndexRecord.class, int.class);
    method(SpillRecord.class, void.class, "writeToFile", Path.class, JobConf.class);
    IndexRecord entry = new IndexRecord(1, 2, 3);
    Declined.unless(
        entry.startOffset == 1 && entry.rawLength == 2 && entry.partLength == 3,
        "this Hadoop has another IndexRecord");
    method(Progress.class, void.class, "set", float.class);
    method(Progress.class, void.class, "complete");
    implemented(MergeIterator.class);
  }

  /** Declines unless Hadoop has this public method. */
  public static void method(Class<?> owner, Class<?> result, String name, Class<?>... parameters)
      throws Declined {
    try {
      Declined.unless(
          owner.getMethod(name, parameters).getReturnType() == result,
          "this Hadoop has another " + owner.getName() + "." + name);
    } catch (NoSuchMethodException e) {
      throw missing(e);
    }
  }

  /** Declines unless Hadoop has this public constructor. */
  @SuppressWarnings("ReturnValueIgnored") // Only its existence matters.
  public static void constructor(Class<?> owner, Class<?>... parameters) throws Declined {
    try {
      owner.getConstructor(parameters);
    } catch (NoSuchMethodException e) {
      throw missing(e);
    }
  }

  /** Declines if our class lacks an abstract method that this Hadoop has added or changed. */
  public static void implemented(Class<?> ours) throws Declined {
    for (Method method : ours.getMethods()) {
      if (Modifier.isAbstract(method.getModifiers())) {
        throw new Declined("this Hadoop has a new method, " + method);
      }
    }
  }

  private static Declined missing(NoSuchMethodException e) {
    return new Declined("this Hadoop lacks " + e.getMessage());
  }
}
