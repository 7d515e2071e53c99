package dev.rampart.mockbukkit;

import dev.rampart.driver.Screen;
import dev.rampart.driver.game.Clicks;
import dev.rampart.driver.game.Combat;
import dev.rampart.driver.game.Death;
import dev.rampart.driver.game.EquipmentWatch;
import dev.rampart.driver.game.Events;
import dev.rampart.driver.game.Mining;
import dev.rampart.driver.game.Sight;
import dev.rampart.driver.game.Wear;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.inventory.Book;
import net.kyori.adventure.resource.ResourcePackRequest;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;
import org.bukkit.FluidCollisionMode;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.advancement.Advancement;
import org.bukkit.advancement.AdvancementProgress;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerKickEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.Merchant;
import org.bukkit.inventory.MerchantInventory;
import org.bukkit.util.RayTraceResult;
import org.mockbukkit.mockbukkit.attribute.AttributeInstanceMock;
import org.mockbukkit.mockbukkit.entity.AbstractVillagerMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;
import org.mockbukkit.mockbukkit.inventory.InventoryMock;

/** MockBukkit's player, with a screen, a file, and Paper's way of closing menus and of dying. */
final class MockPlayer extends PlayerMock {
  private static final long DAY_TICKS = 24_000;

  final Screen screen;
  Locale language;
  boolean shieldRaised;
  private final String name;
  private final MockInventory inventory = new MockInventory(this);
  private final MockBukkitBackend backend;
  private final EquipmentWatch equipment = new EquipmentWatch();
  private final MockView ownView;
  private MockView view;
  private boolean operator;
  private long timeOffset;
  private boolean timeRelative = true;

  MockPlayer(MockServer server, String name, UUID id, Screen screen, MockBukkitBackend backend) {
    super(server, name, id);
    this.name = name;
    this.screen = screen;
    this.backend = backend;
    ownView = MockView.of(this, StationInventory.of(InventoryType.CRAFTING));
    view = ownView;
    setLocation(getWorld().getSpawnLocation().clone().add(0.5, 0, 0.5));
  }

  void passTick() {
    equipment.tick(this);
  }

  void comeBack() {
    Death.respawn(
        this,
        place -> {
          alive = true;
          setHealth(getMaxHealth());
          setFireTicks(0);
          setFallDistance(0);
          setAllowFlight(getGameMode() == GameMode.CREATIVE);
          setLocation(place);
        });
  }

  @Override
  public void setPlayerTime(long time, boolean relative) {
    timeOffset = time;
    timeRelative = relative;
  }

  @Override
  public long getPlayerTime() {
    long time = getWorld().getTime();
    return (timeRelative ? time : time - time % DAY_TICKS) + timeOffset;
  }

  /** An advancement's event asks for it, and no listener does. */
  @Override
  public AdvancementProgress getAdvancementProgress(Advancement advancement) {
    return null;
  }

  @Override
  public long getPlayerTimeOffset() {
    return timeOffset;
  }

  @Override
  public boolean isPlayerTimeRelative() {
    return timeRelative;
  }

  @Override
  public void setHealth(double value) {
    super.setHealth(value > 0 ? value : getHealth());
    if (value <= 0) {
      alive = false;
      alive = !Death.die(this, Combat.source("generic", null, null));
    }
  }

  @Override
  public boolean disconnect() {
    if (view != ownView) {
      closeInventory();
    }
    if (!super.disconnect()) {
      return false;
    }
    new Clicks(this).dropLoose();
    saveData();
    server.unregisterEntity(this);
    return true;
  }

  @Override
  public void setLocation(Location to) {
    super.setLocation(to);
    ((SavingWorld) getWorld()).loadInView(to);
  }

  /** MockBukkit's reads colour codes out of it. */
  @Override
  public String getName() {
    return name == null ? super.getName() : name;
  }

  /** MockBukkit's asks the server's list, which a player who is logging in is not yet on. */
  @Override
  public boolean isOp() {
    return operator;
  }

  @Override
  public void setOp(boolean value) {
    operator = value;
    recalculatePermissions();
  }

  @Override
  public Locale locale() {
    return language;
  }

  @Override
  public MockInventory getInventory() {
    return inventory;
  }

  /** MockBukkit's player starts with only health and speed. */
  @Override
  public AttributeInstance getAttribute(Attribute attribute) {
    double base = attribute == Attribute.BLOCK_BREAK_SPEED ? 1 : 0;
    return attributes.computeIfAbsent(attribute, absent -> new AttributeInstanceMock(absent, base));
  }

  @Override
  public boolean isBlocking() {
    return shieldRaised && inventory.getItem(getActiveItemHand()).getType() == Material.SHIELD;
  }

  @Override
  public ItemStack getActiveItem() {
    return isBlocking() ? inventory.getItem(getActiveItemHand()) : ItemStack.empty();
  }

  @Override
  public EquipmentSlot getActiveItemHand() {
    boolean main = inventory.getItemInMainHand().getType() == Material.SHIELD;
    return main ? EquipmentSlot.HAND : EquipmentSlot.OFF_HAND;
  }

  @Override
  public void clearActiveItem() {
    shieldRaised = false;
  }

  @Override
  public void damage(double amount, Entity attacker) {
    Combat.hurt(this, amount, Combat.blow(attacker));
  }

  /** The game's own recipes are all known from the start. */
  @Override
  public boolean hasDiscoveredRecipe(NamespacedKey key) {
    return super.hasDiscoveredRecipe(key) || key.getNamespace().equals(NamespacedKey.MINECRAFT);
  }

  @Override
  public InventoryView openMerchant(Merchant merchant, boolean force) {
    if (view != ownView) {
      closeInventory();
    }
    if (merchant instanceof AbstractVillagerMock villager) {
      villager.setTrader(this);
    }
    return openInventory(StationInventory.of(merchant));
  }

  @Override
  public void kick(Component message, PlayerKickEvent.Cause cause) {
    if (new PlayerKickEvent(this, message, Component.empty(), cause).callEvent()) {
      screen.disconnection = message;
      disconnect();
    }
  }

  @Override
  public boolean isValid() {
    return isOnline() && super.isValid();
  }

  @Override
  public void playSound(Location at, String sound, float volume, float pitch) {
    screen.sounds.add(sound);
  }

  @Override
  public void sendResourcePacks(ResourcePackRequest request) {
    request.packs().forEach(pack -> screen.resourcePacks.add(pack.uri().toString()));
  }

  @Override
  public void saveData() {
    backend.save(this);
  }

  @Override
  public InventoryView getOpenInventory() {
    return view;
  }

  @Override
  public InventoryView openInventory(Inventory top) {
    MockView former = view;
    if (view != ownView) {
      closeInventory();
    }
    MockView opened = MockView.of(this, top);
    if (!Events.allowed(new InventoryOpenEvent(opened))) {
      // As on Paper, null only if the view has not changed.
      return view == former ? null : view;
    }
    ((InventoryMock) top).addViewer(this);
    view = opened;
    return view;
  }

  @Override
  public void closeInventory(InventoryCloseEvent.Reason reason) {
    // MockBukkit's constructor closes the inventory, before there is a view.
    if (view != null) {
      Events.fire(new InventoryCloseEvent(view, reason));
      new Clicks(this).giveBack();
      ((InventoryMock) view.getTopInventory()).removeViewer(this);
      if (view.getTopInventory() instanceof MerchantInventory trades
          && trades.getMerchant() instanceof AbstractVillagerMock villager) {
        villager.setTrader(null);
      }
      view = ownView;
    }
  }

  @Override
  public RayTraceResult rayTraceBlocks(double reach) {
    return Sight.trace(getEyeLocation(), reach);
  }

  @Override
  public RayTraceResult rayTraceBlocks(double reach, FluidCollisionMode fluids) {
    return rayTraceBlocks(reach);
  }

  @Override
  public boolean breakBlock(Block block) {
    return Mining.breakBlock(this, block);
  }

  @Override
  public void damageItemStack(EquipmentSlot slot, int amount) {
    Wear.force(this, slot, amount);
  }

  @Override
  public void sendMessage(Component message) {
    screen.chat.add(message);
  }

  @Override
  public void sendActionBar(Component message) {
    screen.actionBars.add(message);
  }

  @Override
  public void showTitle(Title title) {
    screen.titles.addAll(List.of(title.title(), title.subtitle()));
  }

  @Override
  public void showBossBar(BossBar bar) {
    super.showBossBar(bar);
    screen.bossBars.add(bar);
  }

  @Override
  public void hideBossBar(BossBar bar) {
    super.hideBossBar(bar);
    screen.bossBars.remove(bar);
  }

  @Override
  public void openBook(Book book) {
    screen.books.add(book);
  }

  @Override
  public void broadcastSlotBreak(EquipmentSlot slot) {}

  @Override
  public String getClientBrandName() {
    return screen.brand;
  }
}
