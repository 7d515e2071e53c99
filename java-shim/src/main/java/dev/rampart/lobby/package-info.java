/** The signs and NPCs from which players join a game. */
@NullMarked
package dev.rampart.lobby;

import org.jspecify.annotations.NullMarked;
