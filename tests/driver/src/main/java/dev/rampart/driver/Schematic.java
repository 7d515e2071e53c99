package dev.rampart.driver;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** A build, written as a Sponge schematic by the format's specification. */
public record Schematic(int width, int height, int length, Build build) {
  /** The block state at each place. */
  public interface Build {
    String at(int x, int y, int z);
  }

  private static final int SHORT = 2;
  private static final int INT = 3;
  private static final int BYTES = 7;
  private static final int COMPOUND = 10;

  /** Writes it to the plugin's folder, in version 2 or 3. */
  public void write(TestServer server, String path, int version) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ByteArrayOutputStream tags = new ByteArrayOutputStream();
    try (GZIPOutputStream packed = new GZIPOutputStream(file)) {
      writeTags(new DataOutputStream(tags), version);
      tags.writeTo(packed);
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
    Folders.write(server.dataFolder().resolve(path), file.toByteArray());
  }

  private void writeTags(DataOutputStream out, int version) throws IOException {
    Map<String, Integer> palette = new LinkedHashMap<>();
    final byte[] data = data(palette);
    if (version == 3) {
      tag(out, COMPOUND, "");
    }
    tag(out, COMPOUND, "Schematic");
    tag(out, INT, "Version").writeInt(version);
    tag(out, INT, "DataVersion").writeInt(4671);
    tag(out, SHORT, "Width").writeShort(width);
    tag(out, SHORT, "Height").writeShort(height);
    tag(out, SHORT, "Length").writeShort(length);
    if (version == 3) {
      tag(out, COMPOUND, "Blocks");
    }
    tag(out, BYTES, version == 3 ? "Data" : "BlockData").writeInt(data.length);
    out.write(data);
    tag(out, COMPOUND, "Palette");
    for (Map.Entry<String, Integer> entry : palette.entrySet()) {
      tag(out, INT, "minecraft:" + entry.getKey()).writeInt(entry.getValue());
    }
    // A zero ends each compound.
    out.write(new byte[version == 3 ? 4 : 2]);
  }

  private byte[] data(Map<String, Integer> palette) {
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    for (int index = 0; index < width * height * length; index++) {
      String state = build.at(index % width, index / width / length, index / width % length);
      int number = palette.computeIfAbsent(state, it -> palette.size());
      for (; number > 127; number >>= 7) {
        data.write(number & 127 | 128);
      }
      data.write(number);
    }
    return data.toByteArray();
  }

  private static DataOutputStream tag(DataOutputStream out, int type, String name)
      throws IOException {
    out.writeByte(type);
    out.writeUTF(name);
    return out;
  }
}
