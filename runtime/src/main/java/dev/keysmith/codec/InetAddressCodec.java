package dev.keysmith.codec;

import dev.keysmith.format.BadRecord;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;

/**
 * An {@code InetAddress}: IPv4 before IPv6, then its bytes. Its host name and its scope, which
 * {@code equals} ignores, go in the tail. Nothing here looks a name up.
 */
final class InetAddressCodec extends NullableCodec<InetAddress> {
  // The first byte of the body is the length of the address.
  private static final int IPV4 = 4;
  private static final int IPV6 = 16;

  // The first byte in the tail tells whether a name and a scope follow.
  private static final int BARE = 0;
  private static final int LABELLED = 1;

  private static final int NO_SCOPE = -1;

  InetAddressCodec() {
    super("InetAddress");
  }

  @Override
  void writeValue(InetAddress value, Encoder out) {
    byte[] address = value.getAddress();
    out.put(address.length);
    out.put(address, 0, address.length);

    // getHostName would ask the name service. toString gives "name/address%scope" as it stands.
    String text = value.toString();
    int slash = text.lastIndexOf('/');
    int scope = text.indexOf('%', slash) < 0 ? NO_SCOPE : ((Inet6Address) value).getScopeId();
    if (slash == 0 && scope == NO_SCOPE) {
      out.tail().put(BARE);
    } else {
      out.tail().put(LABELLED);
      Codecs.STRING.write(text.substring(0, slash), out.tail());
      Codecs.INT.writeInt(scope, out.tail());
    }
  }

  @Override
  InetAddress readValue(Decoder in) {
    byte[] address = new byte[checkedLength(in.next())];
    for (int i = 0; i < address.length; i++) {
      address[i] = (byte) in.next();
    }
    String name = "";
    int scope = NO_SCOPE;
    Decoder tail = in.tail();
    if (tail != null && !tail.take(BARE)) {
      tail.expect(LABELLED);
      name = WrappingCodec.present(Codecs.STRING.read(tail));
      scope = Codecs.INT.readInt(tail);
    }
    try {
      String host = name.isEmpty() ? null : name;
      // InetAddress.getByAddress would turn an IPv4-mapped IPv6 address into an IPv4 one.
      return address.length == IPV6
          ? Inet6Address.getByAddress(host, address, scope)
          : InetAddress.getByAddress(host, address);
    } catch (UnknownHostException e) {
      throw BadRecord.damaged("it holds no valid InetAddress", e);
    }
  }

  @Override
  int skipValue(byte[] bytes, int at, int end, int mask) {
    return Decoder.advance(at, 1 + checkedLength(Decoder.byteAt(bytes, at, end, mask)), end);
  }

  @Override
  String printValue(Decoder in) {
    return readValue(in).getHostAddress();
  }

  @Override
  public boolean has(Trait trait) {
    return trait == Trait.TAIL;
  }

  private static int checkedLength(int length) {
    if (length != IPV4 && length != IPV6) {
      throw BadRecord.damaged("an InetAddress has neither 4 nor 16 bytes");
    }
    return length;
  }
}
