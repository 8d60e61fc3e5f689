package dev.keysmith.benchmarks.micro;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.function.Consumer;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Gives one case its own copy of the benchmark's classes, and shares the libraries.
 *
 * <p>In a real job each bean has its own mapper and its own hand-written Writable, which the JIT
 * compiler fits to that bean alone. Keysmith's runtime, Hadoop and the JDK serve all beans at once.
 * Here the shapes share their hand-written code, so without copies the peers would be too slow.
 */
final class OwnClasses extends URLClassLoader {
  private static final String COPIED = "dev.keysmith.benchmarks.";

  private OwnClasses() {
    super(
        new URL[] {OwnClasses.class.getProtectionDomain().getCodeSource().getLocation()},
        OwnClasses.class.getClassLoader());
  }

  @SuppressWarnings("unchecked") // The class is a copy of Batch.
  static Consumer<Blackhole> batch(Contender peer, Operation operation, Case measured)
      throws ReflectiveOperationException {
    Thread thread = Thread.currentThread();
    ClassLoader previous = thread.getContextClassLoader();
    ClassLoader own = new OwnClasses();
    // Hadoop finds a job's classes through this.
    thread.setContextClassLoader(own);
    try {
      return (Consumer<Blackhole>)
          own.loadClass(Batch.class.getName())
              .getConstructor(String.class, String.class, String.class)
              .newInstance(peer.name(), operation.name(), measured.toString());
    } finally {
      thread.setContextClassLoader(previous);
    }
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    return name.startsWith(COPIED) ? findClass(name) : super.loadClass(name, resolve);
  }
}
