package dev.rampart.scenarios.figures;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.retrooper.packetevents.FakeConnection;
import com.github.retrooper.packetevents.manager.server.ServerVersion;
import com.github.retrooper.packetevents.protocol.ConnectionState;
import com.github.retrooper.packetevents.wrapper.play.server.WrapperPlayServerEntityMetadata;
import com.github.retrooper.packetevents.wrapper.play.server.WrapperPlayServerEntityRelativeMoveAndRotation;
import dev.rampart.driver.Actor;
import dev.rampart.driver.Release;
import dev.rampart.driver.Screen;
import dev.rampart.scenarios.defence.Board;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When packets are not used, or stop being used, and clients that cannot keep up. */
class FallbackTest extends PacketScenario {
  private void assertWholeBoard(Board board) {
    assertThat(seen(board, EntityType.SKELETON)).hasSize(4);
    assertThat(seen(board, EntityType.ZOMBIE)).hasSize(6);
  }

  private void assertOnEntities(Board board, String reason) {
    assertWholeBoard(board);
    assertThat(board.all(EntityType.ZOMBIE)).hasSize(6);
    assertThat(status()).startsWith(ON_ENTITIES).contains(reason);
  }

  private void assertSaidOnce(String reason) {
    assertThat(server.log().warnings()).singleElement().asString().contains("entities", reason);
  }

  @Test
  void withoutPacketEventsEntitiesAreUsedInSilence() {
    assertOnEntities(battle("Ada"), "PacketEvents is not installed");
    assertThat(status()).contains("Mobs: 10 of 1");
    assertThat(server.log().warnings()).isEmpty();
  }

  @Test
  void anAdminWhoAskedForPacketsIsToldThatTheLibraryIsMissing() {
    Board board = battle("Ada");
    reload("defence: {figures: packets}");
    reload("defence: {figures: packets}");

    assertOnEntities(board, "PacketEvents is not installed");
    assertSaidOnce("PacketEvents is not installed");
  }

  @ParameterizedTest
  @CsvSource({"1.21.11,774,V_1_21_11", "26.1.2,775,V_26_1", "26.2,776,V_26_2"})
  void eachVersionWithTablesUsesPackets(String name, int protocol, ServerVersion spoken) {
    server.claim(new Release(name, protocol));
    installPacketEvents();
    network.speak(spoken);

    assertThat(status()).startsWith(ON_PACKETS).contains(name);
  }

  @Test
  void aVersionWithoutTablesIsSentNoPacket() {
    server.claim(new Release("26.3", 777));
    installPacketEvents();
    network.speak(ServerVersion.V_26_3);
    Board board = battle("Ada");

    assertOnEntities(board, "no packet tables for Minecraft 26.3");
    assertSaidOnce("26.3");
    assertThat(client(board).packetCount()).isZero();
  }

  @Test
  void aLibraryThatSpeaksAnotherProtocolIsSentNoPacket() {
    server.claim(Release.V26_2);
    installPacketEvents();
    network.speak(ServerVersion.V_26_1);
    Board board = battle("Ada");
    reload("{}");

    assertOnEntities(board, "protocol 775 and this server speaks 776");
    assertSaidOnce("update PacketEvents");
    assertThat(client(board).packetCount()).isZero();
  }

  @Test
  void aLibraryThatCannotReachAPlayerIsGivenUp() {
    installPacketEvents();
    network.findUsers(false);

    assertOnEntities(battle("Ada"), "no connection to Ada");
    assertSaidOnce("no connection to Ada");
  }

  @Test
  void aPlayerWhoHangsUpAsTheyArriveIsNoError() {
    installPacketEvents();
    Board ada = battle("Ada");
    network.findUsers(false);
    Actor bo = server.join("Bo");
    bo.run("/td spectate Ada");
    server.await(() -> bo.player().getWorld() == ada.actor.player().getWorld());
    server.tick(3);
    bo.quit();
    server.tick(8);

    assertThat(status()).startsWith(ON_PACKETS);
    assertWholeBoard(ada);
  }

  @Test
  void anErrorInSendingMovesEveryRunningGameToEntitiesUntilAReload() {
    installPacketEvents();
    Board ada = battle("Ada");
    Board bo = spectate(server.join("Bo"), ada);
    Board cy = play("Cy", CROWD);
    cy.use(Board.BARRICADE, 1, 0);
    FakeConnection line = client(ada).connection();
    line.refuse(WrapperPlayServerEntityRelativeMoveAndRotation.class::isInstance);
    server.tick(8);

    assertOnEntities(bo, "the encoder has gone");
    assertThat(client(ada).figures()).isEmpty();
    assertThat(client(cy).figures()).isEmpty();
    assertThat(cy.all(EntityType.IRON_GOLEM)).hasSize(1);
    assertSaidOnce("the encoder has gone");

    line.refuse(packet -> false);
    reload("{}");
    assertThat(server.entities()).isEmpty();
    assertWholeBoard(ada);
    server.tickUntil(
        1500, () -> Screen.plain(ada.actor.screen().titles).contains("The castle has fallen."));
  }

  @Test
  void anErrorInsideABundleStillClosesIt() {
    installPacketEvents();
    Board board = play("Ada", CROWD);
    client(board).connection().refuse(WrapperPlayServerEntityMetadata.class::isInstance);
    board.defend();
    server.tick(60);

    assertOnEntities(board, "the encoder has gone");
  }

  @Test
  void aReloadSwitchesARunningGameEitherWay() {
    installPacketEvents();
    Board board = battle("Ada");

    reload("defence: {figures: entities}");
    assertOnEntities(board, "defence.figures is set to entities");
    reload("defence: {figures: auto}");
    assertWholeBoard(board);
    assertThat(server.entities()).isEmpty();
    assertThat(server.log().warnings()).isEmpty();
  }

  @Test
  void aPlayerWhoHangsUpInTheMiddleOfABatchIsNoError() {
    installPacketEvents();
    Board ada = battle("Ada");
    Board bo = spectate(server.join("Bo"), ada);
    client(bo).connection().close();
    client(bo).connection().refuse(packet -> true);
    server.tick(8);
    bo.actor.quit();
    server.tick(8);

    assertThat(status()).startsWith(ON_PACKETS);
    assertWholeBoard(ada);
  }

  @Test
  void aStalledConnectionHoldsUpNobodyAndGetsTheBoardAfreshLater() {
    installPacketEvents();
    Board ada = battle("Ada");
    Board bo = spectate(server.join("Bo"), ada);
    FakeConnection line = client(bo).connection();
    line.stall(true);
    server.tick(600);
    ada.use(Board.BARRICADE, 9, 0);

    assertThat(line.heldTaskCount()).isLessThanOrEqualTo(41);
    assertThat(seen(ada, EntityType.IRON_GOLEM)).hasSize(1);
    line.stall(false);
    server.tick(9);
    assertWholeBoard(bo);
    assertThat(seen(bo, EntityType.IRON_GOLEM)).hasSize(1);
    assertThat(seen(bo, EntityType.ZOMBIE).getFirst().at().x()).isGreaterThan(15);
    assertThat(status()).startsWith(ON_PACKETS);
  }

  @Test
  void whatASlowLineHasYetToCarryIsBounded() {
    installPacketEvents();
    Board board = play("Ada", "wave=1:entityType=ZOMBIE:amount=100:speed=0.1");
    board.use(Board.NEXT_WAVE);
    client(board).keepReading(false);
    // Unbounded, this would be megabytes.
    server.tick(3000);

    assertThat(client(board).connection().unreadBytes()).isBetween(64L << 10, 330L << 10);
    client(board).keepReading(true);
    server.tick(6);
    assertThat(seen(board, EntityType.ZOMBIE)).hasSize(100);
  }

  @Test
  void nothingIsWrittenToAClientThatIsBeingReconfigured() {
    installPacketEvents();
    Board board = battle("Ada");
    client(board).connection().enter(ConnectionState.CONFIGURATION);
    long packets = client(board).packetCount();
    server.tick(20);
    assertThat(client(board).packetCount()).isEqualTo(packets);

    client(board).dropEntities();
    client(board).connection().enter(ConnectionState.PLAY);
    server.tick(6);
    assertWholeBoard(board);
    assertThat(status()).startsWith(ON_PACKETS);
  }
}
