package dev.rampart.players;

import dev.rampart.bridge.Core;
import dev.rampart.bridge.Refusal;
import dev.rampart.convert.Find;
import dev.rampart.convert.Ids;
import dev.rampart.convert.OurData;
import dev.rampart.convert.Places;
import dev.rampart.convert.Terms;
import dev.rampart.protocol.BlockPos;
import dev.rampart.protocol.Flight;
import dev.rampart.protocol.Health;
import dev.rampart.protocol.Modifier;
import dev.rampart.protocol.Place;
import dev.rampart.protocol.PlayerCommands;
import dev.rampart.protocol.PlayerState;
import dev.rampart.protocol.Sighting;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/** Reads and changes players. */
public record PlayerApplier(Core core, Watches watches, Modifiers modifiers)
    implements PlayerCommands {
  @Override
  public PlayerState readPlayer(UUID id) {
    Player player = Find.player(id);
    Location at = player.getLocation();
    return new PlayerState(
        Places.of(at),
        Terms.mode(player),
        new Flight(player.getAllowFlight(), player.isFlying(), player.getFlySpeed()),
        player.getInventory().getHeldItemSlot(),
        player.isDead(),
        player.isGliding(),
        player.getFallDistance(),
        player.getFireTicks(),
        Ids.of(at.getBlock().getBiome()));
  }

  @Override
  public Health readHealth(UUID id) {
    Player player = Find.player(id);
    return new Health(player.getHealth(), maxHealth(player).getBaseValue());
  }

  @Override
  public void setHealth(UUID id, double points) {
    Player player = Find.player(id);
    // The server holds the maximum as a float, and refuses more.
    double max = maxHealth(player).getValue();
    player.setHealth(Math.min(points, Math.min(max, (float) max)));
  }

  @Override
  public @Nullable String readClientBrand(UUID player) {
    return Find.player(player).getClientBrandName();
  }

  @Override
  public List<UUID> readPlayersNear(String world, BlockPos at, int reach) {
    Location middle = new Location(Find.world(world), at.x() + 0.5, at.y(), at.z() + 0.5);
    return Bukkit.getOnlinePlayers().stream()
        .filter(player -> player.getWorld().equals(middle.getWorld()))
        .filter(player -> player.getLocation().distance(middle) <= reach)
        .map(Player::getUniqueId)
        .toList();
  }

  @Override
  public List<UUID> readHiddenPlayers(UUID id) {
    Player viewer = Find.player(id);
    return Bukkit.getOnlinePlayers().stream()
        .filter(other -> !viewer.canSee(other))
        .map(Player::getUniqueId)
        .toList();
  }

  @Override
  public Sighting readAim(UUID player, int reach) {
    return Watches.sighting(Find.player(player), reach);
  }

  @Override
  public void watch(UUID player, int period, int reach) {
    watches.set(Find.player(player), period, reach);
  }

  @Override
  public void teleport(UUID id, Place to) {
    Player player = Find.player(id);
    if (!player.teleport(Places.location(to))) {
      throw new Refusal("the server refused to teleport " + player.getName());
    }
  }

  @Override
  public void setFlight(UUID id, Flight flight) {
    Player player = Find.player(id);
    player.setAllowFlight(flight.allowed());
    player.setFlying(flight.allowed() && flight.flying());
    player.setFlySpeed(flight.speed());
  }

  @Override
  public void resetFall(UUID player) {
    Find.player(player).setFallDistance(0);
  }

  @Override
  public void setHeldSlot(UUID player, int slot) {
    Find.player(player).getInventory().setHeldItemSlot(slot);
  }

  @Override
  public void addXpLevels(UUID player, int levels) {
    Find.player(player).giveExpLevels(levels);
  }

  @Override
  public void push(UUID id, double x, double y, double z) {
    Player player = Find.player(id);
    player.setVelocity(player.getVelocity().add(new Vector(x, y, z)));
  }

  @Override
  public void setModifiers(UUID player, String family, List<Modifier> wanted) {
    modifiers.set(Find.player(player), family, wanted);
  }

  @Override
  public byte @Nullable [] readPlayerData(UUID player, String key) {
    return OurData.read(Find.player(player), key);
  }

  @Override
  public void writePlayerData(UUID player, String key, byte @Nullable [] data) {
    OurData.write(Find.player(player), Ids.ours(key), data);
  }

  @Override
  public void savePlayer(UUID player) {
    Find.player(player).saveData();
  }

  @Override
  public void keepInventory() {
    PlayerDeathEvent death = core.subject(PlayerDeathEvent.class);
    death.setKeepInventory(true);
    death.setKeepLevel(true);
    // Keeping does not empty what the server has already listed to drop.
    death.getDrops().clear();
    death.setDroppedExp(0);
  }

  private static AttributeInstance maxHealth(Player player) {
    return Objects.requireNonNull(player.getAttribute(Attribute.MAX_HEALTH));
  }
}
