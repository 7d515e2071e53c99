/** What the doctor reads of the server. */
@NullMarked
package dev.rampart.probes;

import org.jspecify.annotations.NullMarked;
