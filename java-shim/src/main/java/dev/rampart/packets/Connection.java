package dev.rampart.packets;

import com.github.retrooper.packetevents.PacketEvents;
import com.github.retrooper.packetevents.netty.channel.ChannelHelper;
import com.github.retrooper.packetevents.protocol.ConnectionState;
import com.github.retrooper.packetevents.protocol.player.User;
import dev.rampart.bridge.Refusal;
import io.netty.channel.Channel;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.bukkit.entity.Player;

/**
 * One scene's way to its viewer. Packets are made and written on the channel's own thread, where
 * the server's own cannot come between them.
 */
final class Connection {
  /** A client this far behind is sent nothing more, and then its scene afresh. */
  private static final int BATCHES_WAITING_MAX = 40;

  private static final long BYTES_WAITING_MAX = 256 << 10;

  private final int number;
  private final UUID player;
  private final User user;
  private final ClientStage stage;
  private final Connections all;
  private final AtomicInteger waitingCount = new AtomicInteger();
  private volatile boolean isOpen = true;

  Connection(int number, Player player, Connections all) {
    User found = PacketEvents.getAPI().getPlayerManager().getUser(player);
    if (found == null) {
      throw new Refusal("PacketEvents has no connection to " + player.getName());
    }
    this.number = number;
    this.player = player.getUniqueId();
    this.user = found;
    // Silently, since no other plugin's listener knows these entities.
    this.stage = new ClientStage(found::writePacketSilently, all::warn);
    this.all = all;
  }

  int number() {
    return number;
  }

  UUID player() {
    return player;
  }

  /** Never waits. */
  void post(List<Batch.Part> parts) {
    if (waitingCount.get() >= BATCHES_WAITING_MAX || bytesWaiting() > BYTES_WAITING_MAX) {
      fallBehind();
    } else {
      onChannel(() -> write(parts));
    }
  }

  boolean hasCaughtUp() {
    return waitingCount.get() == 0 && bytesWaiting() == 0 && isPlaying();
  }

  /** Drops what still waits, and takes away what the client has been shown. */
  CompletableFuture<?> close() {
    isOpen = false;
    all.remove(this);
    return onChannel(
        () -> {
          if (isPlaying()) {
            stage.destroyAll();
            user.flushPackets();
          }
        });
  }

  private void write(List<Batch.Part> parts) {
    if (!isOpen) {
      return;
    }
    // In any other state the client would take these bytes for other packets.
    if (!isPlaying()) {
      fallBehind();
      return;
    }
    try {
      parts.forEach(part -> part.applyTo(stage));
    } finally {
      user.flushPackets();
    }
    if (stage.isCleared()) {
      all.remove(this);
    }
  }

  void fallBehind() {
    close();
    all.noteBehind(this);
  }

  private CompletableFuture<?> onChannel(Runnable work) {
    CompletableFuture<?> done = new CompletableFuture<>();
    waitingCount.incrementAndGet();
    Runnable finish =
        () -> {
          waitingCount.decrementAndGet();
          done.complete(null);
        };
    Runnable task =
        () -> {
          attempt(work);
          finish.run();
        };
    if (!attempt(() -> ChannelHelper.runInEventLoop(user.getChannel(), task))) {
      finish.run();
    }
    return done;
  }

  private boolean attempt(Runnable work) {
    try {
      work.run();
      return true;
    } catch (RuntimeException | LinkageError cause) {
      // The channel of a player who has just hung up has lost its handlers, which is no fault.
      if (isOpen && ChannelHelper.isOpen(user.getChannel())) {
        all.fail(cause);
        close();
      }
      return false;
    }
  }

  private boolean isPlaying() {
    return user.getEncoderState() == ConnectionState.PLAY;
  }

  /** Beyond what Netty thinks normal, the server's own packets included. */
  private long bytesWaiting() {
    return user.getChannel() instanceof Channel channel ? channel.bytesBeforeWritable() : 0;
  }
}
