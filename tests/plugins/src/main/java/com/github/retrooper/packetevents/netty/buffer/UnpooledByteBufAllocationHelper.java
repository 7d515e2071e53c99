package com.github.retrooper.packetevents.netty.buffer;

public final class UnpooledByteBufAllocationHelper {
  private UnpooledByteBufAllocationHelper() {}

  public static Object buffer() {
    return new Object();
  }
}
