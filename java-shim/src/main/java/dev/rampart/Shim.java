package dev.rampart;

import dev.rampart.api.Rampart;
import dev.rampart.blocks.BlockApplier;
import dev.rampart.blocks.BlockClaims;
import dev.rampart.blocks.DiggingListener;
import dev.rampart.blocks.Digs;
import dev.rampart.blocks.TerrainListener;
import dev.rampart.bridge.Core;
import dev.rampart.bridge.Engine;
import dev.rampart.bridge.Interests;
import dev.rampart.bridge.SteadyClock;
import dev.rampart.claims.Claims;
import dev.rampart.claims.Collector;
import dev.rampart.claims.Trials;
import dev.rampart.combat.CombatApplier;
import dev.rampart.combat.DamageListener;
import dev.rampart.combat.DisturbanceListener;
import dev.rampart.combat.ItemUseListener;
import dev.rampart.combat.KillClaims;
import dev.rampart.combat.LootListener;
import dev.rampart.convert.Texts;
import dev.rampart.convert.ViewerLanguage;
import dev.rampart.crafting.CraftingApplier;
import dev.rampart.crafting.CraftingListener;
import dev.rampart.crafting.LastCraftListener;
import dev.rampart.crafting.Recipes;
import dev.rampart.crafting.WorkshopClaims;
import dev.rampart.defence.DefenceApplier;
import dev.rampart.entities.EntityApplier;
import dev.rampart.hooks.Hooks;
import dev.rampart.hoppers.DropperListener;
import dev.rampart.hoppers.HopperApplier;
import dev.rampart.items.EquipmentListener;
import dev.rampart.items.HandlingListener;
import dev.rampart.items.HopperChunks;
import dev.rampart.items.ItemApplier;
import dev.rampart.items.Items;
import dev.rampart.items.Offers;
import dev.rampart.items.Replacements;
import dev.rampart.items.Rewrites;
import dev.rampart.items.Stacks;
import dev.rampart.items.YieldListener;
import dev.rampart.lobby.FixtureListener;
import dev.rampart.lobby.Fixtures;
import dev.rampart.menus.MenuApplier;
import dev.rampart.menus.MenuListener;
import dev.rampart.menus.Menus;
import dev.rampart.packets.PacketApplier;
import dev.rampart.players.ClickListener;
import dev.rampart.players.Modifiers;
import dev.rampart.players.PlayerApplier;
import dev.rampart.players.PlayerListener;
import dev.rampart.players.Watches;
import dev.rampart.probes.ProbeApplier;
import dev.rampart.protocol.Appliers;
import dev.rampart.protocol.Started;
import dev.rampart.protocol.Stopping;
import dev.rampart.protocol.Ticked;
import dev.rampart.screen.ScreenApplier;
import dev.rampart.server.ChatCommands;
import dev.rampart.server.EconomyListener;
import dev.rampart.server.Permissions;
import dev.rampart.server.ServerApplier;
import dev.rampart.server.ServerListener;
import dev.rampart.wear.WearApplier;
import dev.rampart.wear.WearListener;
import dev.rampart.worlds.BlockGuard;
import dev.rampart.worlds.ChunkListener;
import dev.rampart.worlds.EntityGuard;
import dev.rampart.worlds.FixedTimes;
import dev.rampart.worlds.PlayerGuard;
import dev.rampart.worlds.Prohibitions;
import dev.rampart.worlds.Tickets;
import dev.rampart.worlds.VoidWorlds;
import dev.rampart.worlds.WorldApplier;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.logging.Level;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.bukkit.Server;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;

/** Wires the listeners and appliers to one engine, and fixes the order of start and stop. */
final class Shim {
  /** One fault may pass. A core that fails this many ticks in a row judges nothing any more. */
  private static final int LOST_TICKS_MAX = 3;

  private final Plugin plugin;
  private final Server server;
  private final Engine engine;
  private final Consumer<String> onFailure;
  private final Core core;
  private final ChatCommands chatCommands;
  private final PacketApplier packets;
  private final Claims claims = new Claims();
  private final Collector collector = new Collector();
  private final Rewrites rewrites = new Rewrites();
  private final Digs digs = new Digs();
  private final Watches watches = new Watches();
  private final List<Runnable> cleanUps = new ArrayList<>();
  private boolean running;
  private int lostTicks;

  /** {@code onFailure} gets what the admin must read if the core cannot go on, and stops us. */
  Shim(Plugin plugin, Engine engine, Consumer<String> onFailure) {
    this.plugin = plugin;
    this.server = plugin.getServer();
    this.engine = engine;
    this.onFailure = onFailure;
    this.core = new Core(plugin, engine, clock());
    this.chatCommands = new ChatCommands(core);
    this.packets = new PacketApplier(plugin, engine);
  }

  ChatCommands chatCommands() {
    return chatCommands;
  }

  void start() {
    Hooks hooks = new Hooks(plugin);
    PlayerListener players = new PlayerListener(core, engine, new Stacks(core.handles()));
    wire(hooks, players);
    running = true;
    if (!core.send(null, null, null, describeServer())) {
      fail("Rampart cannot start: its core failed, as the log shows. Please report it.");
    }
    // The core may have refused to start.
    if (running) {
      server.getScheduler().runTaskTimer(plugin, this::tick, 1, 1);
      server
          .getServicesManager()
          .register(Rampart.class, new LookUps(engine, core), plugin, ServicePriority.Normal);
      cleanUps.add(hooks.offerPlaceholders(engine));
      cleanUps.add(ViewerLanguage.offer());
      List.copyOf(server.getOnlinePlayers()).forEach(players::greetPresent);
    }
  }

  /**
   * It also follows a failed start, and no step may keep the next from running. The plugin may stay
   * enabled, so it withdraws all that Paper would.
   */
  void stop() {
    HandlerList.unregisterAll(plugin);
    server.getScheduler().cancelTasks(plugin);
    server.getServicesManager().unregisterAll(plugin);
    if (running) {
      running = false;
      attempt(claims::settleAll);
      attempt(() -> core.send(null, null, null, new Stopping()));
    }
    core.listen(Interests.NONE);
    cleanUps.forEach(this::attempt);
    attempt(() -> engine.close(plugin.getLogger()));
  }

  private void wire(Hooks hooks, PlayerListener players) {
    Texts texts = new Texts();
    Stacks stacks = new Stacks(core.handles());
    Items items = new Items(core.handles(), texts);
    Replacements replacements = new Replacements(core, stacks);
    Menus menus = new Menus();
    Prohibitions prohibitions = new Prohibitions();
    Modifiers modifiers = new Modifiers();
    Permissions permissions = new Permissions(server.getPluginManager());
    FixedTimes times = new FixedTimes();
    VoidWorlds voidWorlds = new VoidWorlds(times);
    Tickets tickets = new Tickets(plugin);
    Recipes recipes = new Recipes(items);
    ClickListener clicks = new ClickListener(core, stacks);
    ChunkListener chunks = new ChunkListener(core, stacks);
    BlockClaims blocks = new BlockClaims(core, stacks, claims, collector, digs);
    ScreenApplier screens = new ScreenApplier(texts);
    EntityApplier entities = new EntityApplier(texts, hooks.models(clicks::onFigure));

    core.applyWith(
        new Appliers(
            new BlockApplier(core, stacks, items, blocks, digs, collector, new Trials(plugin)),
            new CombatApplier(core, items, texts),
            new CraftingApplier(core, items, recipes),
            new DefenceApplier(core, wireLobby(texts)),
            entities,
            new HopperApplier(stacks, items),
            wireItems(stacks, items, replacements),
            new MenuApplier(core, menus, items, texts),
            packets,
            new PlayerApplier(core, watches, modifiers),
            new ProbeApplier(plugin, stacks, items, hooks),
            screens,
            new ServerApplier(plugin, core, texts, permissions, chunks, hooks, this::fail),
            new WearApplier(core),
            new WorldApplier(tickets, stacks, prohibitions, voidWorlds)));
    cleanUps.addAll(
        List.of(
            entities::clear,
            packets::clear,
            menus::closeAll,
            screens::clear,
            modifiers::clear,
            recipes::clear,
            permissions::clear,
            times::clear,
            tickets::clear,
            voidWorlds::unloadAll));
    players.forgetOnQuit(
        List.of(
            watches::stop,
            modifiers::clear,
            screens::clear,
            clicks::forget,
            packets::forget,
            rewrites::forget,
            digs::forget));
    Stream.of(
            new BlockGuard(prohibitions),
            new EntityGuard(prohibitions),
            new PlayerGuard(prohibitions, menus),
            times)
        .forEach(this::listen);
    Stream.of(new ServerListener(core), claims, packets, players, clicks, chunks)
        .forEach(this::listen);
    listen(new EconomyListener(plugin, core, hooks));
    listenToPlay(stacks, menus, blocks);
    listenToItems(replacements);
  }

  private Fixtures wireLobby(Texts texts) {
    Fixtures fixtures = new Fixtures(core, texts);
    cleanUps.add(fixtures::clear);
    listen(new FixtureListener(core, fixtures));
    return fixtures;
  }

  private ItemApplier wireItems(Stacks stacks, Items items, Replacements replacements) {
    HopperChunks hopperChunks = new HopperChunks(plugin, replacements);
    listen(hopperChunks);
    return new ItemApplier(core.handles(), stacks, items, rewrites, replacements, hopperChunks);
  }

  private void listenToItems(Replacements replacements) {
    Offers offers = new Offers(replacements);
    cleanUps.add(offers::clear);
    Stream.of(offers, new HandlingListener(core, replacements), new YieldListener(replacements))
        .forEach(this::listen);
  }

  private void listenToPlay(Stacks stacks, Menus menus, BlockClaims blocks) {
    CraftingListener crafting = new CraftingListener(core, stacks);
    Stream.of(
            new MenuListener(core, menus),
            new DiggingListener(core, stacks, blocks, digs),
            new TerrainListener(core, blocks),
            new LootListener(core, stacks, collector),
            new DamageListener(core, stacks),
            new DisturbanceListener(core),
            new WorkshopClaims(core, claims),
            new DropperListener(core, stacks),
            new ItemUseListener(core, stacks),
            crafting,
            new EquipmentListener(core, stacks, rewrites),
            new WearListener(core, stacks))
        .forEach(this::listen);
    Claims.listenLast(
        plugin,
        List.of(
            blocks,
            new KillClaims(core, stacks, claims),
            collector,
            new LastCraftListener(crafting)));
  }

  private void listen(Listener listener) {
    server.getPluginManager().registerEvents(listener, plugin);
  }

  private void tick() {
    claims.settleAll();
    collector.stop();
    packets.report(core);
    lostTicks = core.send(null, null, null, new Ticked(watches.sight())) ? 0 : lostTicks + 1;
    if (lostTicks == LOST_TICKS_MAX) {
      fail("Rampart has stopped: its core keeps failing, as the log shows. Please report it.");
    }
  }

  private void fail(String cause) {
    if (running) {
      onFailure.accept(cause);
    }
  }

  private Started describeServer() {
    return new Started(
        server.getWorlds().getFirst().getName(),
        server.getWorlds().getFirst().getUID(),
        server.getOfflinePlayers().length > 0,
        service(RandomGenerator.class, new Random()).nextLong());
  }

  private InstantSource clock() {
    InstantSource wall = service(InstantSource.class, InstantSource.system());
    // A clock that is supplied may bring its own count of the time that passes.
    return new SteadyClock(wall, wall instanceof LongSupplier nanos ? nanos : System::nanoTime);
  }

  /** A test or another plugin may supply the clock and the seed. */
  private <T> T service(Class<T> kind, T otherwise) {
    return Objects.requireNonNullElse(server.getServicesManager().load(kind), otherwise);
  }

  private void attempt(Runnable step) {
    try {
      step.run();
    } catch (RuntimeException | LinkageError failure) {
      plugin.getLogger().log(Level.SEVERE, "A step of the shutdown failed", failure);
    }
  }
}
