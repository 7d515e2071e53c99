package dev.rampart.packets;

import com.github.retrooper.packetevents.netty.buffer.UnpooledByteBufAllocationHelper;
import com.github.retrooper.packetevents.wrapper.PacketWrapper;
import dev.rampart.protocol.Encoded;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Does all that a connection does with entity commands, but for sending the bytes. */
public final class Encoder {
  private int packetCount;

  private Encoder() {}

  /** Any thread may call it, while PacketEvents is enabled. */
  public static Encoded encode(byte[] commands) {
    Encoder encoder = new Encoder();
    Set<String> omissions = new TreeSet<>();
    ByteBuffer bytes = ByteBuffer.wrap(commands).order(ByteOrder.LITTLE_ENDIAN);
    new Batch.Part(0, bytes, 0, commands.length)
        .applyTo(new ClientStage(encoder::write, omissions::add));
    return new Encoded(encoder.packetCount, List.copyOf(omissions));
  }

  private void write(PacketWrapper<?> packet) {
    if (packet.getNativePacketId() < 0) {
      throw new IllegalStateException("this version has no " + packet.getClass().getSimpleName());
    }
    // On the heap, so that it needs no release.
    packet.setBuffer(UnpooledByteBufAllocationHelper.buffer());
    packet.write();
    packetCount++;
  }
}
