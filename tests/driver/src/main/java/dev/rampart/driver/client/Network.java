package dev.rampart.driver.client;

import com.github.retrooper.packetevents.FakeConnection;
import com.github.retrooper.packetevents.PacketEvents;
import com.github.retrooper.packetevents.PacketEventsAPI;
import com.github.retrooper.packetevents.manager.player.PlayerManager;
import com.github.retrooper.packetevents.manager.server.ServerManager;
import com.github.retrooper.packetevents.manager.server.ServerVersion;
import com.github.retrooper.packetevents.protocol.player.User;
import com.github.retrooper.packetevents.wrapper.PacketWrapper;
import dev.rampart.driver.Actor;
import dev.rampart.driver.Neighbours;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerQuitEvent;

/** The stand-in for PacketEvents, with a model client at the end of each player's connection. */
public final class Network {
  private final Map<Player, Client> clients = new IdentityHashMap<>();
  private ServerVersion version = ServerVersion.V_1_21_11;
  private boolean findsUsers = true;
  private volatile Consumer<PacketWrapper<?>> encoder = packet -> {};

  /** For {@code TestServer}. */
  public Network(Neighbours neighbours) {
    neighbours.add("packetevents", plugin -> PacketEvents.setAPI(new Library()));
    neighbours.listen(
        PlayerChangedWorldEvent.class,
        EventPriority.LOWEST,
        event -> client(event.getPlayer()).dropEntities());
    neighbours.listen(
        PlayerQuitEvent.class,
        EventPriority.MONITOR,
        event -> client(event.getPlayer()).connection().close());
  }

  /** Sets the version that the library takes the server for. */
  public void speak(ServerVersion spoken) {
    version = spoken;
  }

  /** While off, the library knows no player's connection. */
  public void findUsers(boolean on) {
    findsUsers = on;
  }

  /** Runs for each packet that is encoded for no connection. */
  public void onEncoding(Consumer<PacketWrapper<?>> action) {
    encoder = action;
  }

  /** The client of the player's latest connection. */
  public Client client(Actor actor) {
    return client(actor.player());
  }

  /** For {@code TestServer}: lets the network's thread finish, and the clients read. */
  public void deliver() {
    FakeConnection.settle();
    clients.values().forEach(Client::read);
  }

  /** For {@code TestServer}. */
  public void tickClients() {
    clients.values().forEach(Client::tick);
  }

  private Client client(Player player) {
    return clients.computeIfAbsent(player, joined -> new Client());
  }

  private final class Library extends PacketEventsAPI<Object> {
    @Override
    public ServerManager getServerManager() {
      return () -> version;
    }

    @Override
    public PlayerManager getPlayerManager() {
      return player -> findsUsers ? new User(client((Player) player).connection()) : null;
    }

    @Override
    public void noteEncoding(PacketWrapper<?> packet) {
      encoder.accept(packet);
    }
  }
}
