package dev.rampart.mockbukkit;

import dev.rampart.driver.Items;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Item;
import org.bukkit.entity.ItemDisplay;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.minecart.HopperMinecart;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataContainer;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.entity.EntityMock;

/** An entity on disk, which comes back as a new object with the same id. */
record SavedEntity(
    EntityType type,
    UUID id,
    Location place,
    Component name,
    SpawnReason reason,
    boolean invulnerable,
    Set<String> tags,
    PersistentDataContainer data,
    List<ItemStack> items) {
  static SavedEntity of(Entity entity) {
    return new SavedEntity(
        entity.getType(),
        entity.getUniqueId(),
        entity.getLocation(),
        entity.customName(),
        entity.getEntitySpawnReason(),
        entity.isInvulnerable(),
        Set.copyOf(entity.getScoreboardTags()),
        WorldFile.copy(entity.getPersistentDataContainer()),
        switch (entity) {
          case Item loose -> List.of(loose.getItemStack().clone());
          case ItemDisplay display -> List.of(display.getItemStack().clone());
          case ItemFrame frame -> List.of(frame.getItem().clone());
          case HopperMinecart cart -> Items.contents(cart.getInventory());
          default -> List.of();
        });
  }

  void restore(World world) {
    EntityMock entity = MockEntities.create(type.getEntityClass(), id);
    entity.setLocation(place.toLocation(world));
    entity.customName(name);
    entity.setSpawnReason(reason);
    entity.setInvulnerable(invulnerable);
    tags.forEach(entity::addScoreboardTag);
    data.copyTo(entity.getPersistentDataContainer(), true);
    switch ((Entity) entity) {
      case Item loose -> loose.setItemStack(items.getFirst().clone());
      case ItemDisplay display -> display.setItemStack(items.getFirst().clone());
      case ItemFrame frame -> frame.setItem(items.getFirst().clone(), false);
      case HopperMinecart cart -> cart.getInventory().setContents(items.toArray(ItemStack[]::new));
      default -> {}
    }
    MockBukkit.getMock().registerEntity(entity);
  }
}
