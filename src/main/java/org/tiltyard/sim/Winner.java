package org.tiltyard.sim;

public enum Winner {
    BLUE,
    RED,
    DRAW
}
