package org.tiltyard.styles.action.moves;

/** What an action fighter finds about a blow that it receives. */
public enum BlowResult {
    PERFECTLY_EVADED,
    CRITICAL,
    FINISHER,
    PIERCE_BREAK,
    BROKE_STAMINA
}
