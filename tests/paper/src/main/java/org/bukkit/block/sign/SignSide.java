package org.bukkit.block.sign;

import net.kyori.adventure.text.Component;

public interface SignSide {
  Component line(int index);

  void line(int index, Component line);
}
