package dev.keysmith.sort.total;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Base64;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.CipherOutputStream;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * Encrypts samples and ranges, which hold users' keys. They pass between the driver and two jobs,
 * so Hadoop's secret for intermediate data, which belongs to one job's tasks, cannot serve.
 */
final class Secret {
  private static final int BLOCK_SIZE = 16;
  private static final SecureRandom RANDOM = new SecureRandom();

  private final SecretKeySpec secret;

  Secret(String text) {
    secret = new SecretKeySpec(Base64.getDecoder().decode(text), "AES");
  }

  /** A new secret, as the text that the constructor takes. */
  static String generate() {
    return Base64.getEncoder().encodeToString(randomBlock());
  }

  DataOutputStream encrypt(OutputStream out) throws IOException {
    byte[] nonce = randomBlock();
    out.write(nonce);
    return new DataOutputStream(
        new BufferedOutputStream(new CipherOutputStream(out, cipher(Cipher.ENCRYPT_MODE, nonce))));
  }

  DataInputStream decrypt(InputStream in) throws IOException {
    byte[] nonce = new byte[BLOCK_SIZE];
    new DataInputStream(in).readFully(nonce);
    return new DataInputStream(
        new BufferedInputStream(new CipherInputStream(in, cipher(Cipher.DECRYPT_MODE, nonce))));
  }

  private static byte[] randomBlock() {
    byte[] block = new byte[BLOCK_SIZE];
    RANDOM.nextBytes(block);
    return block;
  }

  private Cipher cipher(int mode, byte[] nonce) throws IOException {
    try {
      Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
      cipher.init(mode, secret, new IvParameterSpec(nonce));
      return cipher;
    } catch (GeneralSecurityException e) {
      throw new IOException("totalOrder() needs AES, to keep the sampled keys private", e);
    }
  }
}
