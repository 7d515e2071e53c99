/** Hoppers, droppers and hopper minecarts at blocks that are no containers. */
@NullMarked
package dev.rampart.hoppers;

import org.jspecify.annotations.NullMarked;
