package org.tiltyard.sim;

public enum Team {
    BLUE,
    RED;

    public Team other() {
        return this == BLUE ? RED : BLUE;
    }
}
