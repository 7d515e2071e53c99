package dev.rampart.defence;

import dev.rampart.api.Game;
import dev.rampart.api.GameEndEvent;
import dev.rampart.api.GamePauseEvent;
import dev.rampart.api.GameResumeEvent;
import dev.rampart.api.GameStartEvent;
import dev.rampart.api.MaintenanceEvent;
import dev.rampart.api.Match;
import dev.rampart.api.MatchEndEvent;
import dev.rampart.api.MatchStartEvent;
import dev.rampart.api.MedalEarnEvent;
import dev.rampart.api.QueueJoinEvent;
import dev.rampart.api.QueueLeaveEvent;
import dev.rampart.api.RatingChangeEvent;
import dev.rampart.api.StartResult;
import dev.rampart.api.Tower;
import dev.rampart.api.TowerEvent;
import dev.rampart.api.TowerPlaceEvent;
import dev.rampart.api.TowerSellEvent;
import dev.rampart.api.TowerUpgradeEvent;
import dev.rampart.api.WaveEndEvent;
import dev.rampart.api.WaveStartEvent;
import dev.rampart.api.WeeklyFinishEvent;
import dev.rampart.api.WeeklyStartEvent;
import dev.rampart.bridge.Core;
import dev.rampart.convert.Find;
import dev.rampart.lobby.Fixtures;
import dev.rampart.protocol.BlockPos;
import dev.rampart.protocol.DefenceCommands;
import dev.rampart.protocol.GameEnding;
import dev.rampart.protocol.GameFacts;
import dev.rampart.protocol.MatchEnding;
import dev.rampart.protocol.MatchFacts;
import dev.rampart.protocol.Place;
import dev.rampart.protocol.QueueExit;
import dev.rampart.protocol.StartOutcome;
import dev.rampart.protocol.TowerDeed;
import dev.rampart.protocol.TowerFacts;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.bukkit.entity.Player;

/** Fires the events of the public API, and shows the lobby. */
public record DefenceApplier(Core core, Fixtures fixtures) implements DefenceCommands {
  @Override
  public boolean proposeTower(UUID id, GameFacts facts, TowerDeed deed, TowerFacts tower) {
    Player player = Find.player(id);
    Game game = game(facts);
    Tower told = new Tower(tower.tower(), tower.level(), tower.column(), tower.row());
    TowerEvent event =
        switch (deed) {
          case PLACE -> new TowerPlaceEvent(game, player, told, tower.gold());
          case UPGRADE -> new TowerUpgradeEvent(game, player, told, tower.gold());
          case SELL -> new TowerSellEvent(game, player, told, tower.gold());
        };
    return event.callEvent();
  }

  @Override
  public void announceWaveStart(GameFacts game) {
    new WaveStartEvent(game(game)).callEvent();
  }

  @Override
  public void announceWaveEnd(GameFacts game) {
    new WaveEndEvent(game(game)).callEvent();
  }

  @Override
  public void announceGameEnd(GameFacts game, GameEnding ending) {
    new GameEndEvent(game(game), GameEndEvent.Outcome.valueOf(ending.name())).callEvent();
  }

  @Override
  public void announceGameStart(GameFacts game, boolean isResumed) {
    (isResumed ? new GameResumeEvent(game(game)) : new GameStartEvent(game(game))).callEvent();
  }

  @Override
  public void announcePause(GameFacts game, boolean isPaused) {
    new GamePauseEvent(game(game), isPaused).callEvent();
  }

  @Override
  public void announceMedal(UUID player, String level, String difficulty) {
    new MedalEarnEvent(Find.player(player), level, difficulty).callEvent();
  }

  @Override
  public void announceWeeklyStart(String level, long endMs) {
    new WeeklyStartEvent(level, Instant.ofEpochMilli(endMs)).callEvent();
  }

  @Override
  public void announceWeeklyFinish(UUID player, String level) {
    new WeeklyFinishEvent(Find.player(player), level).callEvent();
  }

  @Override
  public void announceQueueJoin(UUID player, String level, int place) {
    new QueueJoinEvent(Find.player(player), level, place).callEvent();
  }

  @Override
  public void announceQueueLeave(UUID player, String level, QueueExit exit) {
    QueueLeaveEvent.Reason reason = QueueLeaveEvent.Reason.valueOf(exit.name());
    new QueueLeaveEvent(Find.player(player), level, reason).callEvent();
  }

  @Override
  public void announceMaintenance(boolean isClosed) {
    new MaintenanceEvent(isClosed).callEvent();
  }

  @Override
  public void announceMatchStart(MatchFacts facts) {
    new MatchStartEvent(match(facts)).callEvent();
  }

  @Override
  public void announceMatchEnd(MatchFacts facts, MatchEnding ending) {
    new MatchEndEvent(match(facts), MatchEndEvent.Outcome.valueOf(ending.name())).callEvent();
  }

  @Override
  public void announceRating(UUID player, int before, int after) {
    new RatingChangeEvent(player, before, after).callEvent();
  }

  @Override
  public void answerStart(StartOutcome outcome) {
    core.subject(StartRequest.class).result = StartResult.valueOf(outcome.name());
  }

  @Override
  public void showSign(int fixture, String world, BlockPos at, List<String> lines) {
    fixtures.showSign(fixture, world, at, lines);
  }

  @Override
  public void showNpc(int fixture, Place at, String kind, float height, List<String> lines) {
    fixtures.showNpc(fixture, at, kind, height, lines);
  }

  @Override
  public void mendFixtures() {
    fixtures.mend();
  }

  @Override
  public void removeFixture(int fixture) {
    fixtures.remove(fixture);
  }

  private static Match match(MatchFacts facts) {
    return new Match(facts.game(), facts.map(), facts.red(), facts.blue(), facts.isRated());
  }

  private static Game game(GameFacts facts) {
    return new Game(facts.game(), facts.level(), facts.players(), facts.wave());
  }
}
