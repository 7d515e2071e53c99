package dev.rampart.mockbukkit;

import io.papermc.paper.threadedregions.scheduler.ScheduledTask;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.scheduler.BukkitSchedulerMock;
import org.mockbukkit.mockbukkit.scheduler.paper.FoliaAsyncScheduler;

/** MockBukkit can wait for its other threads only by cancelling every repeating task. */
final class MockAsyncScheduler extends FoliaAsyncScheduler {
  private CompletableFuture<?> all = CompletableFuture.completedFuture(null);

  MockAsyncScheduler(BukkitSchedulerMock scheduler) {
    super(scheduler);
  }

  @Override
  public synchronized ScheduledTask runNow(Plugin plugin, Consumer<ScheduledTask> work) {
    CompletableFuture<?> done = new CompletableFuture<>();
    all = CompletableFuture.allOf(all, done);
    return super.runNow(
        plugin,
        task -> {
          try {
            work.accept(task);
          } catch (RuntimeException | Error cause) {
            done.completeExceptionally(cause);
          }
          done.complete(null);
        });
  }

  void awaitAll() {
    all.join();
  }
}
