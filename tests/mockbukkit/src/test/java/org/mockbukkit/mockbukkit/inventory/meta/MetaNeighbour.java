package org.mockbukkit.mockbukkit.inventory.meta;

/** A way into this package, whose every other class would load {@code ItemMetaMock} unchanged. */
public interface MetaNeighbour {}
