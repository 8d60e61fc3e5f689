package dev.keysmith.sort.files;

import dev.keysmith.sort.engine.Cursor;
import dev.keysmith.sort.engine.Framing;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.compress.CodecPool;
import org.apache.hadoop.io.compress.Decompressor;
import org.apache.hadoop.mapred.IFileInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one stored segment in bulk, through its checksum and its codec. */
public final class SegmentReader implements Cursor.Source {
  private final InputStream checked;
  private final InputStream plain;
  private final Closeable source;
  private @Nullable Decompressor decompressor;

  /** Reads {@code length} decrypted bytes. Closing this closes {@code source}, not {@code in}. */
  public SegmentReader(Disk disk, InputStream in, long length, Closeable source)
      throws IOException {
    this.source = source;
    checked = new IFileInputStream(in, length, disk.job);
    decompressor = disk.codec == null ? null : CodecPool.getDecompressor(disk.codec);
    if (disk.codec == null || decompressor == null) {
      plain = checked;
    } else {
      decompressor.reset();
      plain = disk.codec.createInputStream(checked, decompressor);
    }
  }

  @Override
  public void read(byte[] target, int at, int length) throws IOException {
    // In blocks, because the JDK copies each read through a native buffer of the same size.
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, Disk.MAX_BLOCK_SIZE);
      IOUtils.readFully(plain, target, at + done, count);
      done += count;
    }
  }

  @Override
  public void finish() throws IOException {
    byte[] last = new byte[Framing.SHORT_SIZE];
    read(last, 0, last.length);
    if (last[0] != Framing.END_LENGTH || last[1] != Framing.END_LENGTH || plain.read() >= 0) {
      throw new IOException("Map output is damaged: a segment does not end where its index says");
    }
    // The checksum is compared when the last byte is read, and a codec may leave some unread.
    int count;
    do {
      count = checked.read(last, 0, last.length);
    } while (count >= 0);
  }

  @Override
  public void close() throws IOException {
    if (decompressor != null) {
      CodecPool.returnDecompressor(decompressor);
      decompressor = null;
    }
    source.close();
  }
}
