package org.tiltyard.styles.action.fighter;

/** What an action fighter finds about a blow that it receives. */
enum BlowResult {
    PERFECTLY_EVADED,
    CRITICAL,
    FINISHER,
    PIERCE_BREAK,
    BROKE_STAMINA
}
