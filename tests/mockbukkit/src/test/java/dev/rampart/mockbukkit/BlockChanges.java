package dev.rampart.mockbukkit;

import static net.bytebuddy.matcher.ElementMatchers.named;

import java.util.HashMap;
import java.util.Map;
import net.bytebuddy.asm.Advice;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Sign;
import org.bukkit.inventory.Inventory;
import org.bukkit.persistence.PersistentDataType;
import org.mockbukkit.mockbukkit.block.data.BlockDataKey;
import org.mockbukkit.mockbukkit.block.data.BlockDataMock;
import org.mockbukkit.mockbukkit.block.state.BlockStateMock;

/** What {@link Changes} changes in MockBukkit's blocks. */
public final class BlockChanges {
  public static final Map<Material, BlockDataMock> DATA_BY_TYPE = new HashMap<>();
  public static final NamespacedKey WAX = NamespacedKey.minecraft("is_waxed");

  private BlockChanges() {}

  static void install() {
    Changes.change(
        BlockDataKey.class, "BlockDataMockFactory", Advice.to(KnownData.class).on(named("mock")));
    Changes.change(
        BlockStateMock.class,
        "ContainerStateMock",
        Advice.to(LiveUpdate.class).on(named("update")));
    Changes.change(
        BlockStateMock.class,
        "SignStateMock",
        Advice.to(SetWax.class).on(named("setWaxed")),
        Advice.to(ReadWax.class).on(named("isWaxed")));
  }

  /** MockBukkit searches its tags twice for each block that is set, which slows every board. */
  static final class KnownData {
    @Advice.OnMethodEnter(skipOn = Advice.OnNonDefaultValue.class)
    static BlockDataMock before(@Advice.Argument(0) Material type) {
      return DATA_BY_TYPE.get(type);
    }

    @Advice.OnMethodExit
    static void after(
        @Advice.Argument(0) Material type,
        @Advice.Enter BlockDataMock known,
        @Advice.Return(readOnly = false) BlockDataMock data) {
      if (known == null) {
        DATA_BY_TYPE.put(type, data.clone());
      } else {
        data = known.clone();
      }
    }
  }

  /** A container's state here is Paper's live one, whose update brings back no older contents. */
  static final class LiveUpdate {
    @Advice.OnMethodEnter
    static void before(
        @Advice.FieldValue("inventory") Inventory live,
        @Advice.FieldValue("snapshot") Inventory snapshot) {
      snapshot.setContents(live.getContents());
    }
  }

  /** MockBukkit's signs cannot be waxed. */
  static final class SetWax {
    @Advice.OnMethodEnter(skipOn = Advice.OnNonDefaultValue.class)
    static boolean instead(@Advice.This Sign sign, @Advice.Argument(0) boolean waxed) {
      sign.getPersistentDataContainer().set(WAX, PersistentDataType.BOOLEAN, waxed);
      return true;
    }
  }

  static final class ReadWax {
    @Advice.OnMethodEnter(skipOn = Advice.OnNonDefaultValue.class)
    static boolean skip() {
      return true;
    }

    @Advice.OnMethodExit
    static void instead(@Advice.This Sign sign, @Advice.Return(readOnly = false) boolean waxed) {
      waxed =
          sign.getPersistentDataContainer().getOrDefault(WAX, PersistentDataType.BOOLEAN, false);
    }
  }
}
