package com.github.retrooper.packetevents.wrapper;

import com.github.retrooper.packetevents.PacketEvents;
import java.util.Objects;

public class PacketWrapper<T extends PacketWrapper<T>> {
  /** Our entity ids are so high that they take the longest form. */
  protected static final int ID_BYTES = 5;

  /** Its length, the mark that it is not compressed, and its kind. */
  private static final int HEAD_BYTES = 3;

  /** The bytes that it would take on the wire. */
  public final int size;

  private Object buffer;

  protected PacketWrapper(int bodySize) {
    size = HEAD_BYTES + bodySize;
  }

  public int getNativePacketId() {
    return 0;
  }

  public void setBuffer(Object buffer) {
    this.buffer = buffer;
  }

  public void write() {
    Objects.requireNonNull(buffer);
    PacketEvents.getAPI().noteEncoding(this);
  }
}
