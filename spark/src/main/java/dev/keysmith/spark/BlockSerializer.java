package dev.keysmith.spark;

import dev.keysmith.sort.engine.Framing;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import org.apache.spark.serializer.DeserializationStream;
import org.apache.spark.serializer.SerializationStream;
import org.apache.spark.serializer.Serializer;
import org.apache.spark.serializer.SerializerInstance;
import scala.reflect.ClassTag;

/**
 * Writes a block as its length and its bytes, and leaves its key out. With a serializer of its own,
 * the shuffle is the same under Java serialization and Kryo, and needs nothing registered.
 */
@SuppressWarnings("TypeParameterUnusedInFormals") // The signatures are Spark's.
final class BlockSerializer extends Serializer implements Serializable {
  private static final long serialVersionUID = 1;

  @Override
  public SerializerInstance newInstance() {
    return new Streams();
  }

  /** Lets Spark hold and spill blocks as bytes, whose size it knows exactly. */
  @Override
  public boolean supportsRelocationOfSerializedObjects() {
    return true;
  }

  private static final class Streams extends SerializerInstance {
    @Override
    public SerializationStream serializeStream(OutputStream out) {
      return new Writer(out);
    }

    @Override
    public DeserializationStream deserializeStream(InputStream in) {
      return new Reader(in);
    }

    @Override
    public <V> ByteBuffer serialize(V value, ClassTag<V> tag) {
      throw onlyStreams();
    }

    @Override
    public <V> V deserialize(ByteBuffer bytes, ClassTag<V> tag) {
      throw onlyStreams();
    }

    @Override
    public <V> V deserialize(ByteBuffer bytes, ClassLoader loader, ClassTag<V> tag) {
      throw onlyStreams();
    }

    private static UnsupportedOperationException onlyStreams() {
      return new UnsupportedOperationException("Keysmith's blocks are serialized only as streams");
    }
  }

  private static final class Writer extends SerializationStream {
    private final DataOutputStream out;

    Writer(OutputStream out) {
      this.out = new DataOutputStream(out);
    }

    @Override
    public <K> SerializationStream writeKey(K partition, ClassTag<K> tag) {
      return this;
    }

    @Override
    public <V> SerializationStream writeObject(V value, ClassTag<V> tag) {
      Block block = (Block) value;
      try {
        out.writeInt(block.length());
        out.write(block.bytes, block.start, block.length());
      } catch (IOException e) {
        throw Undeclared.rethrow(e);
      }
      return this;
    }

    @Override
    public void flush() {
      try {
        out.flush();
      } catch (IOException e) {
        throw Undeclared.rethrow(e);
      }
    }

    @Override
    public void close() {
      try {
        out.close();
      } catch (IOException e) {
        throw Undeclared.rethrow(e);
      }
    }
  }

  @SuppressWarnings("unchecked") // Spark asks for what the writer was given.
  private static final class Reader extends DeserializationStream {
    private static final Integer NO_KEY = 0;
    private static final int END = -1;

    private final DataInputStream in;

    Reader(InputStream in) {
      this.in = new DataInputStream(in);
    }

    @Override
    public <K> K readKey(ClassTag<K> tag) {
      return (K) NO_KEY;
    }

    @Override
    public <V> V readObject(ClassTag<V> tag) {
      try {
        return (V) readBlock();
      } catch (IOException e) {
        throw Undeclared.rethrow(e);
      }
    }

    /** Spark takes any EOFException for the stream's proper end, so only that end may throw one. */
    private Block readBlock() throws IOException {
      try {
        int first = in.read();
        if (first != END) {
          int length = first << 24 | in.readUnsignedByte() << 16 | in.readUnsignedShort();
          if (length <= 0 || length > Block.MAX_LENGTH) {
            throw new IOException("The shuffle's data is damaged: a block has no possible length");
          }
          byte[] bytes = new byte[length + Framing.SLACK];
          in.readFully(bytes, 0, length);
          return new Block(bytes, 0, length);
        }
      } catch (EOFException e) {
        throw new IOException("The shuffle's data is damaged: it ends inside a block", e);
      }
      throw new EOFException();
    }

    @Override
    public void close() {
      try {
        in.close();
      } catch (IOException e) {
        throw Undeclared.rethrow(e);
      }
    }
  }
}
