package dev.rampart.harness;

import dev.rampart.driver.Screen;
import dev.rampart.driver.game.Death;
import dev.rampart.driver.game.EquipmentWatch;
import dev.rampart.driver.game.Events;
import dev.rampart.driver.game.Mining;
import dev.rampart.driver.game.Stacks;
import dev.rampart.driver.game.Window;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Player;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerGameModeChangeEvent;
import org.bukkit.event.player.PlayerKickEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.permissions.Permission;
import org.bukkit.permissions.PermissionDefault;
import org.bukkit.plugin.Plugin;

/** One connection of a player, from the join to the quit. */
final class FakePlayer extends FakeClient {
  final Map<String, Boolean> permissions = new HashMap<>();
  private final EquipmentWatch equipment = new EquipmentWatch();
  private final Set<UUID> hidden = new HashSet<>();
  private final String name;
  boolean shieldRaised;
  private GameMode mode = GameMode.SURVIVAL;
  private Location bed;
  private boolean operator;
  private boolean mayFly;
  private boolean flying;
  private float flySpeed = 0.1f;
  private int level;
  private int experience;

  FakePlayer(Location at, UUID id, String name, Screen screen) {
    super(at, screen);
    this.id = id;
    this.name = name;
    put(at);
  }

  void tick() {
    equipment.tick(this);
  }

  /** Paper's order: close the menu, fire the event, one more tick, drop the cursor, save. */
  void quit() {
    if (!isOnline()) {
      return;
    }
    if (getOpenInventory().getType() != InventoryType.CRAFTING) {
      closeInventory();
    }
    Events.fire(
        new PlayerQuitEvent(this, Component.empty(), PlayerQuitEvent.QuitReason.DISCONNECTED));
    tick();
    Window grid = Window.of(getOpenInventory());
    Stream.concat(Stream.of(getItemOnCursor()), grid.inputs().stream().map(grid::get))
        .filter(stack -> !Stacks.isEmpty(stack))
        .forEach(stack -> getWorld().dropItem(getLocation(), stack));
    saveData();
    server.players.remove(id);
    getWorld().entities.remove(id);
    getWorld().mayHaveIdleChunks = true;
  }

  void revive(Location at) {
    health = FULL_HEALTH;
    setFireTicks(0);
    setFallDistance(0);
    mayFly = mode == GameMode.CREATIVE;
    flying = false;
    put(at);
  }

  @Override
  void put(Location to) {
    getWorld().mayHaveIdleChunks = true;
    super.put(to);
    getWorld().loadChunksInView(to);
  }

  @Override
  boolean die(DamageSource source) {
    return Death.die(this, source);
  }

  @Override
  public boolean teleport(Location to) {
    PlayerTeleportEvent event = new PlayerTeleportEvent(this, getLocation(), to.clone());
    if (isDead() || !isOnline() || !Events.allowed(event)) {
      return false;
    }
    World from = getWorld();
    put(event.getTo());
    if (getWorld() != from) {
      Events.fire(new PlayerChangedWorldEvent(this, from));
    }
    return true;
  }

  @Override
  public void kick(Component message) {
    PlayerKickEvent.Cause cause = PlayerKickEvent.Cause.PLUGIN;
    if (new PlayerKickEvent(this, message, Component.empty(), cause).callEvent()) {
      screen.disconnection = message;
      quit();
    }
  }

  @Override
  public void saveData() {
    server.disk.save(this);
  }

  @Override
  public boolean breakBlock(Block block) {
    return Mining.breakBlock(this, block);
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public boolean canSee(Player other) {
    return !hidden.contains(other.getUniqueId());
  }

  @Override
  public void hidePlayer(Plugin plugin, Player other) {
    hidden.add(other.getUniqueId());
  }

  @Override
  public boolean isOnline() {
    return server.players.get(id) == this;
  }

  @Override
  public boolean hasPermission(String node) {
    Permission known = server.getPluginManager().getPermission(node);
    PermissionDefault who = known == null ? PermissionDefault.OP : known.getDefault();
    boolean byDefault = who == PermissionDefault.TRUE || (operator && who == PermissionDefault.OP);
    return permissions.getOrDefault(node, byDefault);
  }

  @Override
  public boolean isOp() {
    return operator;
  }

  @Override
  public void setOp(boolean value) {
    operator = value;
  }

  @Override
  public GameMode getGameMode() {
    return mode;
  }

  @Override
  public void setGameMode(GameMode changed) {
    PlayerGameModeChangeEvent event =
        new PlayerGameModeChangeEvent(this, changed, PlayerGameModeChangeEvent.Cause.PLUGIN, null);
    if (changed == mode || (isOnline() && !Events.allowed(event))) {
      return;
    }
    mode = changed;
    setAllowFlight(mode == GameMode.CREATIVE || mode == GameMode.SPECTATOR);
  }

  @Override
  public boolean getAllowFlight() {
    return mayFly;
  }

  @Override
  public void setAllowFlight(boolean allowed) {
    mayFly = allowed;
    flying &= allowed;
  }

  @Override
  public boolean isFlying() {
    return flying;
  }

  @Override
  public void setFlying(boolean value) {
    if (value && !mayFly) {
      throw new IllegalArgumentException("Player is not allowed to fly");
    }
    flying = value;
  }

  @Override
  public float getFlySpeed() {
    return flySpeed;
  }

  @Override
  public void setFlySpeed(float speed) {
    if (Math.abs(speed) > 1) {
      throw new IllegalArgumentException("Speed value (" + speed + ") need to be between -1 and 1");
    }
    flySpeed = speed;
  }

  @Override
  public boolean isBlocking() {
    return !getActiveItem().isEmpty();
  }

  @Override
  public ItemStack getActiveItem() {
    return Stream.of(slots.getItemInMainHand(), slots.getItemInOffHand())
        .filter(item -> shieldRaised && item.getType() == Material.SHIELD)
        .findFirst()
        .orElseGet(ItemStack::empty);
  }

  @Override
  public void clearActiveItem() {
    shieldRaised = false;
  }

  @Override
  public int getLevel() {
    return level;
  }

  @Override
  public void setLevel(int value) {
    level = value;
  }

  @Override
  public void giveExpLevels(int levels) {
    level = Math.max(0, level + levels);
  }

  /** Points are counted apart, and never add up to levels. */
  @Override
  public void giveExp(int points) {
    experience += points;
  }

  @Override
  public int getTotalExperience() {
    return experience;
  }

  @Override
  public Location getRespawnLocation() {
    return bed;
  }

  @Override
  public void setRespawnLocation(Location place, boolean force) {
    bed = place;
  }
}
