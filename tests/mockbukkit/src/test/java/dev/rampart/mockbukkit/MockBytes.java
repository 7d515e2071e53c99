package dev.rampart.mockbukkit;

import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import io.papermc.paper.persistence.PersistentDataContainerView;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.mockbukkit.mockbukkit.util.UnsafeValuesMock;

/**
 * MockBukkit cannot serialise modifiers or some kinds of meta, so each item is kept by a number.
 */
@SuppressWarnings("deprecation") // The API's items reach the server through this interface.
final class MockBytes extends UnsafeValuesMock {
  private static final int MARK = 0x6974656d;
  private static final List<ItemStack> KEPT = new ArrayList<>();

  private final int protocol;

  MockBytes(int protocol) {
    this.protocol = protocol;
  }

  @Override
  public int getProtocolVersion() {
    return protocol;
  }

  @Override
  public byte[] serializeItem(ItemStack item) {
    // Equal items must give equal bytes.
    int number = KEPT.indexOf(item);
    if (number < 0) {
      number = KEPT.size();
      KEPT.add(item.clone());
    }
    ByteArrayDataOutput bytes = ByteStreams.newDataOutput();
    bytes.writeInt(MARK);
    bytes.writeInt(number);
    // Only so that a large item is large.
    PersistentDataContainerView data = item.getPersistentDataContainer();
    for (NamespacedKey key : new TreeSet<>(data.getKeys())) {
      if (data.has(key, PersistentDataType.BYTE_ARRAY)) {
        bytes.write(data.get(key, PersistentDataType.BYTE_ARRAY));
      }
    }
    return bytes.toByteArray();
  }

  @Override
  public ItemStack deserializeItem(byte[] bytes) {
    ByteBuffer stored = ByteBuffer.wrap(bytes);
    if (bytes.length < 2 * Integer.BYTES || stored.getInt() != MARK) {
      throw new IllegalArgumentException("These bytes are no item");
    }
    return KEPT.get(stored.getInt()).clone();
  }
}
