package org.tiltyard.lab.why;

/** What is counted of each move in a match. */
public enum MoveCount {
    USES,

    /** The uses that were meant to hit, which those of a dodge or a flask are not. */
    ATTEMPTS,
    /** The uses that hit at least once. */
    USES_THAT_HIT,

    /** Each victim of each part of a swing counts. */
    HITS,

    /** The health really lost. */
    DAMAGE,
    STAMINA_SPENT,

    /** The uses that were broken off before their active part was over. */
    INTERRUPTED,
    KILLING_BLOWS
}
