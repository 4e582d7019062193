package org.tiltyard.rules.gunfight.rows;

public enum Severity {
    LIGHT,
    SERIOUS,
    MORTAL
}
