package dev.rampart.scenarios.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rampart.driver.Actor;
import dev.rampart.driver.Screen;
import dev.rampart.driver.game.Mishaps;
import dev.rampart.driver.game.Wear;
import dev.rampart.scenarios.defence.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.translation.GlobalTranslator;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.Sign;
import org.bukkit.block.sign.Side;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** The lobby's signs and NPCs. */
class FixturesTest extends LobbyScenario {
  private Actor admin;

  @Test
  void aSignJoinsItsLevelAndShowsHowBusyItIs() {
    server.neighbours().cancel(PlayerInteractEvent.class, event -> true);
    makeSign("level YARD");
    assertThat(sign()).containsExactly("Tower Defence", "Yard", "0 playing", "Click to play");

    Actor ada = server.join("Ada");
    ada.rightClick(signBlock(), BlockFace.WEST);
    final Board board = new Board(server, ada);
    assertThat(sign()).endsWith("1 playing", "Full, 0 waiting");
    server.join("Bo").rightClick(signBlock(), BlockFace.WEST);
    server.tick();
    assertThat(sign()).endsWith("Full, 1 waiting");

    server.console("td close");
    board.quit();
    assertThat(sign()).endsWith("0 playing", "Closed");
  }

  @Test
  void aSignWorksUnderTheServersSpawnProtection() {
    server.bukkit().setSpawnRadius(16);
    makeSign("queue");

    Actor ada = server.join("Ada");
    ada.lookAt(3.5, 64.5, 0.5).rightClick(signBlock(), BlockFace.WEST);
    assertThat(ada.menu().find("Yard")).isNotNegative();

    admin.runAwaiting("/td lobby remove 1");
    assertThat(((Sign) signBlock().getState()).isWaxed()).isFalse();
  }

  @Test
  void aSignOutlastsACrashAndAPickaxeUntilItIsRemoved() {
    makeSign("queue");
    server.crash();
    admin.join();
    server.tick(40);
    assertThat(server.log().warnings()).singleElement().asString().contains("Number 1", "no sign");
    server.set(3, 64, 0, "oak_sign");
    server.tick(20);
    assertThat(sign()).contains("Any level", "Free arenas: 1");
    admin.op().rightClick(signBlock(), BlockFace.WEST);
    assertThat(admin.menu().find("Yard")).isNotNegative();

    assertThat(admin.dig(signBlock())).isFalse();
    assertThat(chat(admin)).contains("/td lobby remove 1");
    assertThat(server.console("td lobby list")).endsWith("1. Sign at world 3 64 0: queue");
    admin.runAwaiting("/td lobby remove 1");
    assertThat(sign()).containsOnly("");
    assertThat(admin.dig(signBlock())).isTrue();
  }

  @Test
  void anNpcStartsTheNextLevelOfItsCampaignEvenInAProtectedLobby() {
    server.neighbours().cancel(CreatureSpawnEvent.class, event -> true);
    server.neighbours().cancel(PlayerInteractEntityEvent.class, event -> true);
    server.write(
        "campaigns/north/field.json",
        Board.yard(100, "wave=1:entityType=ZOMBIE:amount=1:speed=20"));
    server.write(
        "campaigns/north/campaign.json",
        """
        {"name": "North", "levels": [
          {"id": "gate", "map": "field.json", "victory": "defend", "victory_value": 20},
          {"id": "keep", "map": "field.json"}]}
        """);
    makeNpc("campaign north");
    assertThat(labels()).containsExactly("Tower Defence", "North", "0 playing", "Click to play");
    Component action = inLobby(EntityType.ARMOR_STAND).getLast().customName();
    assertThat(Screen.plain(GlobalTranslator.render(action, Locale.FRANCE))).contains("jouer");
    Actor ada = server.join("Ada");
    win(ada, "north/gate");

    ada.screen().clear();
    ada.rightClick(npc());
    new Board(server, ada);

    assertThat(placeholder(ada, "td_level")).isEqualTo("north/keep");
    assertThat(chat(ada)).doesNotContain("in a game already");
    assertThat(labels()).contains("1 playing");
  }

  @Test
  void thereIsAlwaysExactlyOneNpc() {
    makeNpc("level yard");
    List<Runnable> upsets =
        List.of(
            server::restart,
            () -> {
              server.saveWorlds();
              server.crash();
            },
            () -> {
              server.disablePlugin();
              assertThat(server.entities()).isEmpty();
              server.enablePlugin();
            },
            () -> server.consoleAwaiting("rampart reload"),
            () -> {
              server.world().unloadChunk(0, 0);
              server.tick(20);
              assertThat(server.world().isChunkLoaded(0, 0)).isFalse();
            },
            () -> npc().remove(),
            () -> npc().teleport(new Location(server.world(), 9, 64, 9)));
    for (Runnable upset : upsets) {
      upset.run();
      server.world().getChunkAt(0, 0);
      server.tick(20);
      assertThat(server.entities()).hasSize(5);
      assertThat(npc().getLocation().getBlockX()).isZero();
      assertThat(labels()).contains("Yard");
    }

    assertThat(Mishaps.strikeWithLightning(npc()) || Mishaps.infect(npc())).isFalse();
    Item bread = server.world().dropItem(npc().getLocation(), new ItemStack(Material.BREAD));
    assertThat(Mishaps.pocket(npc(), bread)).isFalse();
    bread.remove();
    assertThat(Wear.mayDress(signBlock(), npc(), new ItemStack(Material.IRON_HELMET))).isFalse();
    assertThat(Mishaps.litter(npc())).isFalse();
    server.consoleAwaiting("td lobby remove 1");
    assertThat(server.entities()).isEmpty();
    server.restart();
    assertThat(server.console("td lobby list")).containsExactly("Signs and NPCs: 0");
  }

  @Test
  void mistakesAreNamedAndADamagedFileIsLeftAlone() throws IOException {
    admin = server.join("Admin").op();
    Map.of(
            "sign level yard",
            "Look at a sign",
            "npc villager level yrad",
            "yard",
            "npc arrow queue",
            "cannot be an NPC",
            "npc villager campaign",
            "Say what it leads to",
            "remove 7",
            "no number 7")
        .forEach(
            (line, answer) ->
                assertThat(admin.run("/td lobby " + line))
                    .singleElement()
                    .asString()
                    .contains(answer));

    server.write("lobby.json", "{\"version\": 1, \"fixt");
    server.log().expectError("lobby.json cannot be read");
    server.restart();
    admin.join();

    assertThat(admin.op().run("/td lobby npc villager queue").getFirst())
        .contains("could not be read");
    assertThat(Files.readString(server.dataFolder().resolve("lobby.json"))).endsWith("fixt");
  }

  private void makeSign(String target) {
    admin = server.join("Admin").op();
    server.set(3, 64, 0, "oak_sign");
    admin.lookAt(3.5, 64.5, 0.5).run("/td lobby sign " + target);
    admin.awaitLine("Number 1 of the lobby leads to");
  }

  private void makeNpc(String target) {
    admin = server.join("Admin").op();
    admin.run("/td lobby npc Villager " + target);
    admin.awaitLine("Number 1 of the lobby leads to");
  }

  private Block signBlock() {
    return server.block(3, 64, 0);
  }

  private List<String> sign() {
    Sign sign = (Sign) signBlock().getState();
    return IntStream.range(0, 4)
        .mapToObj(it -> Screen.plain(sign.getSide(Side.FRONT).line(it)))
        .toList();
  }

  private LivingEntity npc() {
    return (LivingEntity) inLobby(EntityType.VILLAGER).getFirst();
  }

  private List<String> labels() {
    return inLobby(EntityType.ARMOR_STAND).stream()
        .map(it -> Screen.plain(it.customName()))
        .toList();
  }

  /** The highest first. */
  private List<Entity> inLobby(EntityType type) {
    return server.world().getEntities().stream()
        .filter(it -> it.getType() == type)
        .sorted(Comparator.comparingDouble(it -> -it.getLocation().getY()))
        .toList();
  }
}
