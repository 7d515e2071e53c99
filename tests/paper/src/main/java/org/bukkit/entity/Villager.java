package org.bukkit.entity;

import org.bukkit.Keyed;

public interface Villager extends AbstractVillager {
  interface Profession extends Keyed {}

  void setProfession(Profession profession);

  Profession getProfession();
}
