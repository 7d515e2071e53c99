package com.github.retrooper.packetevents;

import com.github.retrooper.packetevents.manager.player.PlayerManager;
import com.github.retrooper.packetevents.manager.server.ServerManager;
import com.github.retrooper.packetevents.wrapper.PacketWrapper;

public abstract class PacketEventsAPI<T> {
  public abstract ServerManager getServerManager();

  public abstract PlayerManager getPlayerManager();

  /** Only the stand-in has this, for packets that are encoded and not sent. */
  public abstract void noteEncoding(PacketWrapper<?> packet);
}
