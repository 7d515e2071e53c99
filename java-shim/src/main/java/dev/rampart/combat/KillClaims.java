package dev.rampart.combat;

import dev.rampart.bridge.Core;
import dev.rampart.claims.Claims;
import dev.rampart.convert.Ids;
import dev.rampart.convert.Terms;
import dev.rampart.items.Stacks;
import dev.rampart.protocol.MobFacts;
import dev.rampart.protocol.MobKilled;
import dev.rampart.protocol.PlayMode;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Tells the core of a player's kill once the mob is dead for good. */
public final class KillClaims implements Listener {
  private final Core core;
  private final Stacks stacks;
  private final Claims claims;

  /** A plugin may fire a dead mob's event again. */
  private final Set<LivingEntity> counted = Collections.newSetFromMap(new WeakHashMap<>());

  public KillClaims(Core core, Stacks stacks, Claims claims) {
    this.core = core;
    this.stacks = stacks;
    this.claims = claims;
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void afterDeath(EntityDeathEvent event) {
    LivingEntity mob = event.getEntity();
    Player killer = mob.getKiller();
    if (killer == null
        || mob instanceof Player
        || !core.wants(MobKilled.OPCODE, mob.getWorld(), Ids.of(mob.getType()), null)) {
      return;
    }
    MobFacts facts = Mobs.facts(mob);
    PlayMode mode = Terms.mode(killer);
    ItemStack weapon = copy(Mobs.weapon(killer, event));
    boolean melee = killer.equals(event.getDamageSource().getDirectEntity());
    claims.open(
        mob,
        () -> {
          if (!event.isCancelled() && mob.isDead() && counted.add(mob)) {
            MobKilled killed =
                new MobKilled(killer.getUniqueId(), mode, facts, stacks.ofSlot(weapon), melee);
            core.send(null, mob.getWorld(), killer, killed);
          }
        });
    if (mob.isDead() && Claims.isLast(event, this)) {
      claims.settle(mob);
    }
  }

  private static @Nullable ItemStack copy(@Nullable ItemStack item) {
    return item == null ? null : item.clone();
  }
}
