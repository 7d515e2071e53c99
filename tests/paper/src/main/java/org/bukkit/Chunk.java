package org.bukkit;

import java.util.Collection;
import java.util.function.Predicate;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Entity;
import org.bukkit.persistence.PersistentDataHolder;

public interface Chunk extends PersistentDataHolder {
  Entity[] getEntities();

  Collection<BlockState> getTileEntities(Predicate<? super Block> predicate, boolean useSnapshot);

  World getWorld();

  int getX();

  int getZ();
}
