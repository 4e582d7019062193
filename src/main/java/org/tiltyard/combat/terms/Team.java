package org.tiltyard.combat.terms;

public enum Team {
    BLUE,
    RED;

    public Team other() {
        return this == BLUE ? RED : BLUE;
    }
}
