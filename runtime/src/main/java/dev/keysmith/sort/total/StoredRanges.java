package dev.keysmith.sort.total;

import dev.keysmith.hadoop.plan.Plan;
import dev.keysmith.hadoop.plan.RangeTicket;
import dev.keysmith.sort.range.RangeOrder;
import dev.keysmith.sort.range.Ranges;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * Brings the ranges to the tasks. They travel, encrypted, in the job's credentials, which reach
 * every task, go when the job ends, and are not kept in its history.
 */
public final class StoredRanges {
  private StoredRanges() {}

  /** Returns what it stored. A boundary leaves out the start that it shares with the one before. */
  static byte[] store(byte[][] boundaries, RangeTicket ticket, JobConf job) throws IOException {
    ByteArrayOutputStream encrypted = new ByteArrayOutputStream();
    try (DataOutputStream out = new Secret(ticket.secret).encrypt(encrypted)) {
      WritableUtils.writeVInt(out, boundaries.length);
      byte[] previous = {};
      for (byte[] boundary : boundaries) {
        int shared = RangeOrder.sharedLength(previous, boundary);
        WritableUtils.writeVInt(out, boundary.length);
        WritableUtils.writeVInt(out, shared);
        out.write(boundary, shared, boundary.length - shared);
        previous = boundary;
      }
    }
    byte[] stored = encrypted.toByteArray();
    job.getCredentials().addSecretKey(aliasOf(ticket), stored);
    return stored;
  }

  /** Finds the ranges of a plan that has them. */
  public static Ranges load(Plan plan, JobConf task) {
    RangeTicket ticket = plan.ranges();
    try (DataInputStream in =
        new Secret(ticket.secret).decrypt(new ByteArrayInputStream(find(ticket, task)))) {
      byte[][] boundaries = new byte[WritableUtils.readVInt(in)][];
      byte[] previous = {};
      for (int i = 0; i < boundaries.length; i++) {
        boundaries[i] = Arrays.copyOf(previous, WritableUtils.readVInt(in));
        int shared = WritableUtils.readVInt(in);
        in.readFully(boundaries[i], shared, boundaries[i].length - shared);
        previous = boundaries[i];
      }
      return new Ranges(JobOrder.of(plan.order()), boundaries);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private static byte[] find(RangeTicket ticket, JobConf task) throws IOException {
    byte[] stored = task.getCredentials().getSecretKey(aliasOf(ticket));
    if (stored == null) {
      stored = UserGroupInformation.getCurrentUser().getCredentials().getSecretKey(aliasOf(ticket));
    }
    FirstPass here = FirstPass.inThisJvm(ticket.id);
    if (stored == null && here != null) {
      // The local runner starts a job's thread before it gives the job its credentials.
      stored = here.ranges;
    }
    if (stored == null) {
      throw new IOException(
          "The ranges of totalOrder() are not in this job's credentials. Submit the job on which you made that call, not a copy of its configuration.");
    }
    return stored;
  }

  private static Text aliasOf(RangeTicket ticket) {
    return new Text("keysmith.ranges." + ticket.id);
  }
}
