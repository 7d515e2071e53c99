package dev.rampart.mockbukkit;

import static net.bytebuddy.matcher.ElementMatchers.none;

import java.lang.invoke.MethodHandles;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.asm.AsmVisitorWrapper;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.dynamic.loading.ClassLoadingStrategy;
import net.bytebuddy.pool.TypePool;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Changes those of MockBukkit's classes that no subclass can replace, before they load. */
public final class Changes implements LauncherSessionListener {
  @Override
  public void launcherSessionOpened(LauncherSession session) {
    ItemChanges.install();
    MetaChanges.install();
    BlockChanges.install();
  }

  /** The neighbour is a class of the same package that does not load the named one. */
  static void change(Class<?> neighbour, String name, AsmVisitorWrapper... changes) {
    ClassLoader loader = neighbour.getClassLoader();
    try {
      MethodHandles.Lookup beside =
          MethodHandles.privateLookupIn(neighbour, MethodHandles.lookup());
      new ByteBuddy()
          .ignore(none())
          .redefine(
              TypePool.Default.of(loader)
                  .describe(neighbour.getPackageName() + "." + name)
                  .resolve(),
              ClassFileLocator.ForClassLoader.of(loader))
          .visit(new AsmVisitorWrapper.Compound(changes))
          .make()
          .load(loader, ClassLoadingStrategy.UsingLookup.of(beside));
    } catch (IllegalAccessException cause) {
      throw new AssertionError(cause);
    }
  }
}
