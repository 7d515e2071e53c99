package org.bukkit;

public enum WorldType {
  NORMAL,
  FLAT
}
