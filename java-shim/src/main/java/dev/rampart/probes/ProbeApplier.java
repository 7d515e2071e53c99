package dev.rampart.probes;

import dev.rampart.bridge.Refusal;
import dev.rampart.convert.Find;
import dev.rampart.convert.Ids;
import dev.rampart.hooks.Hooks;
import dev.rampart.items.Items;
import dev.rampart.items.Stacks;
import dev.rampart.packets.Encoder;
import dev.rampart.protocol.ChunkPos;
import dev.rampart.protocol.Encoded;
import dev.rampart.protocol.Installation;
import dev.rampart.protocol.ItemSpec;
import dev.rampart.protocol.NearEntity;
import dev.rampart.protocol.Place;
import dev.rampart.protocol.ProbeCommands;
import dev.rampart.protocol.Stack;
import dev.rampart.protocol.WorldSettings;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Bukkit;
import org.bukkit.GameRule;
import org.bukkit.Location;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.RecipeChoice;
import org.bukkit.inventory.ShapedRecipe;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** Answers from the server itself, never from what the shim remembers having done. */
public final class ProbeApplier implements ProbeCommands {
  private final Plugin plugin;
  private final Server server;
  private final Stacks stacks;
  private final Items items;
  private final Hooks hooks;
  private CompletableFuture<Encoded> encoding = new CompletableFuture<>();

  public ProbeApplier(Plugin plugin, Stacks stacks, Items items, Hooks hooks) {
    this.plugin = plugin;
    this.server = plugin.getServer();
    this.stacks = stacks;
    this.items = items;
    this.hooks = hooks;
  }

  @Override
  public Installation readInstallation() {
    return Installations.of(server);
  }

  @Override
  public byte[] echo(byte[] bytes) {
    return bytes;
  }

  @Override
  public WorldSettings readWorldSettings(String name, List<String> rules) {
    World world = Find.world(name);
    return new WorldSettings(
        world.isAutoSave(), rules.stream().map(rule -> value(world, rule)).toList());
  }

  @Override
  public int countLoadedChunks(String name, List<ChunkPos> chunks) {
    World world = Find.world(name);
    return (int) chunks.stream().filter(at -> world.isChunkLoaded(at.x(), at.z())).count();
  }

  @Override
  public List<NearEntity> readEntitiesNear(Place at, int reach) {
    World world = Find.world(at.world());
    Location centre = new Location(world, at.x(), at.y(), at.z());
    return world.getNearbyEntities(centre, reach, reach, reach).stream()
        .filter(entity -> !(entity instanceof Player))
        .map(entity -> new NearEntity(entity.getLocation().getX(), entity.isPersistent()))
        .toList();
  }

  @Override
  public List<Stack> readItems(List<ItemSpec> specs) {
    return specs.stream().map(spec -> stacks.of(items.build(spec))).toList();
  }

  @Override
  public List<List<String>> readRecipeCells(String key, List<String> materials) {
    if (!(Bukkit.getRecipe(Ids.ours(key)) instanceof ShapedRecipe recipe)) {
      return List.of();
    }
    Map<Character, RecipeChoice> choices = recipe.getChoiceMap();
    return String.join("", recipe.getShape())
        .chars()
        .mapToObj(symbol -> choices.get((char) symbol))
        .filter(Objects::nonNull)
        .map(choice -> taken(choice, materials))
        .toList();
  }

  @Override
  public @Nullable String fillPlaceholders(String text) {
    return hooks.fillPlaceholders(text);
  }

  @Override
  public @Nullable String readEconomyName() {
    return hooks.economyName();
  }

  /** The library reads its tables when they are first used, which a tick must not wait for. */
  @Override
  public void beginEncoding(byte[] commands) {
    encoding =
        CompletableFuture.supplyAsync(
            () -> Encoder.encode(commands),
            work -> server.getAsyncScheduler().runNow(plugin, task -> work.run()));
  }

  @Override
  public @Nullable Encoded readEncoded() {
    if (encoding.isCompletedExceptionally()) {
      throw new Refusal(encoding.exceptionNow().toString());
    }
    return encoding.isDone() ? encoding.resultNow() : null;
  }

  @Override
  public void allowPausing(boolean isAllowed) {
    server.allowPausing(plugin, isAllowed);
  }

  private static String value(World world, String id) {
    GameRule<?> rule = Ids.find(Registry.GAME_RULE, id);
    Object value = world.getGameRuleValue(rule);
    return String.valueOf(value);
  }

  private static List<String> taken(RecipeChoice choice, List<String> materials) {
    return materials.stream()
        .distinct()
        .filter(material -> choice.test(ItemStack.of(Ids.material(material))))
        .toList();
  }
}
