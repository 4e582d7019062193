package org.tiltyard.rules.action.fighter;

/** What an action fighter finds about a blow that it receives. */
enum Finding {
    EVADED,
    PERFECTLY_EVADED,
    PARRIED,
    CRITICAL,
    FINISHER,
    PIERCE_BREAK,
    BROKE_STAMINA
}
