package dev.rampart.combat;

import dev.rampart.bridge.Core;
import dev.rampart.claims.Collector;
import dev.rampart.convert.Ids;
import dev.rampart.convert.Terms;
import dev.rampart.items.Stacks;
import dev.rampart.protocol.FishCaught;
import dev.rampart.protocol.FrameGenerated;
import dev.rampart.protocol.LootGenerating;
import dev.rampart.protocol.MobDropping;
import dev.rampart.protocol.Opener;
import dev.rampart.protocol.Stack;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.player.PlayerFishEvent;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.LootGenerateEvent;
import org.bukkit.inventory.ItemStack;

/** Tells the core of what mobs, water, containers and new chunks yield. */
public record LootListener(Core core, Stacks stacks, Collector collector) implements Listener {
  @EventHandler(priority = EventPriority.LOWEST)
  public void beforeDeath(EntityDeathEvent event) {
    collector.stop();
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onDeath(EntityDeathEvent event) {
    LivingEntity mob = event.getEntity();
    // A player's death is an entity's death too.
    if (!(mob instanceof Player)
        && core.wants(MobDropping.OPCODE, mob.getWorld(), Ids.of(mob.getType()), null)) {
      Player killer = mob.getKiller();
      MobDropping dropping =
          new MobDropping(
              Mobs.facts(mob),
              killer == null ? null : killer.getUniqueId(),
              killer == null ? null : stacks.ofSlot(Mobs.weapon(killer, event)),
              stacks.ofAll(event.getDrops()),
              stacks.ofAll(Mobs.carried(mob)),
              Mobs.spawnedWith(mob));
      core.send(event, mob.getWorld(), killer, dropping);
    }
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void afterFishing(PlayerFishEvent event) {
    Player player = event.getPlayer();
    if (event.getState() == PlayerFishEvent.State.CAUGHT_FISH
        && event.getCaught() instanceof Item caught
        && core.wants(FishCaught.OPCODE, player.getWorld())) {
      Stack item = stacks.of(caught.getItemStack());
      core.send(null, player, new FishCaught(player.getUniqueId(), Terms.mode(player), item));
    }
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onLoot(LootGenerateEvent event) {
    // Whatever Paper declares, a chest whose data pack has gone has no table.
    if (event.getLootTable() != null && core.wants(LootGenerating.OPCODE, event.getWorld())) {
      Player opener = event.getEntity() instanceof Player player ? player : null;
      LootGenerating generating =
          new LootGenerating(
              Ids.of(event.getLootTable()),
              opener == null ? null : new Opener(opener.getUniqueId(), Terms.mode(opener)),
              stacks.ofAll(event.getLoot()));
      core.send(event, event.getWorld(), opener, generating);
    }
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void afterChunk(ChunkLoadEvent event) {
    World world = event.getWorld();
    if (!event.isNewChunk() || !core.wants(FrameGenerated.OPCODE, world)) {
      return;
    }
    for (Entity entity : event.getChunk().getEntities()) {
      ItemStack item = entity instanceof ItemFrame frame ? frame.getItem() : ItemStack.empty();
      if (!item.isEmpty()
          && core.wants(FrameGenerated.OPCODE, world, Ids.of(item.getType()), null)) {
        core.send(null, world, null, new FrameGenerated(entity.getUniqueId(), stacks.of(item)));
      }
    }
  }
}
