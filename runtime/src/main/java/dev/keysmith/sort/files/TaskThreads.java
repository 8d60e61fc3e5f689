package dev.keysmith.sort.files;

import java.io.IOException;
import java.security.PrivilegedAction;
import java.util.concurrent.ThreadFactory;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * Makes daemon threads that run as the task's user, who holds the key to the encrypted files. From
 * JDK 24 on, a new thread does not inherit its user.
 */
public final class TaskThreads implements ThreadFactory {
  private final String name;
  private final UserGroupInformation user;

  /** Call this in the task's own thread. */
  public TaskThreads(String work) throws IOException {
    name = "keysmith-" + work;
    user = UserGroupInformation.getCurrentUser();
  }

  @Override
  public Thread newThread(Runnable work) {
    PrivilegedAction<Boolean> action =
        () -> {
          work.run();
          return true;
        };
    Thread thread = new Thread(() -> user.doAs(action), name);
    thread.setDaemon(true);
    return thread;
  }
}
