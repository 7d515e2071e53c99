package dev.rampart.driver;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Counts a plugin's calls into the server, at the call sites in the plugin's own bytecode. Calls on
 * classes, such as {@code Location} and events, are plain data access and are left out.
 */
public final class PaperCalls {
  private static long count;
  private static long crossingCount;
  private static long snapshotCount;
  private static Runnable beforeCommand = () -> {};

  private PaperCalls() {}

  /** The calls made so far by all classes from a counting {@link PluginLoader}. */
  public static long count() {
    return count;
  }

  /** Called by the rewritten bytecode. */
  public static void record() {
    count++;
  }

  /**
   * The calls made so far into the native library, for an event, a reply or the rest of a frame.
   */
  public static long crossingCount() {
    return crossingCount;
  }

  /** Called by the rewritten bytecode. */
  public static void recordCrossing() {
    crossingCount++;
  }

  /** The block states asked for as copies, for which Paper saves and reloads all in the block. */
  public static long snapshotCount() {
    return snapshotCount;
  }

  /** Called by the rewritten bytecode. */
  public static void recordSnapshot() {
    snapshotCount++;
  }

  /** Runs the action before each of the core's commands from now on. */
  public static void beforeEachCommand(Runnable action) {
    beforeCommand = action;
  }

  /** Called by the rewritten bytecode. */
  public static void recordCommand() {
    beforeCommand.run();
  }

  static byte[] instrument(byte[] bytecode) {
    ClassWriter writer = new ClassWriter(0);
    ClassVisitor methods =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return new CallSites(
                super.visitMethod(access, name, descriptor, signature, exceptions));
          }
        };
    new ClassReader(bytecode).accept(methods, 0);
    return writer.toByteArray();
  }

  private static final class CallSites extends MethodVisitor {
    CallSites(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean onInterface) {
      boolean api = owner.startsWith("org/bukkit/") || owner.startsWith("io/papermc/");
      String counter = Type.getInternalName(PaperCalls.class);
      if (owner.equals("dev/rampart/protocol/Appliers") && name.equals("apply")) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, counter, "recordCommand", "()V", false);
      } else if (owner.equals("dev/rampart/bridge/Native") && name.matches("call|drain")) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, counter, "recordCrossing", "()V", false);
      } else if (api && onInterface || owner.equals("org/bukkit/Bukkit")) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, counter, "record", "()V", false);
      }
      if (owner.equals("org/bukkit/block/Block") && (name + descriptor).startsWith("getState()")) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, counter, "recordSnapshot", "()V", false);
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
    }
  }
}
