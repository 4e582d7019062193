package org.tiltyard.io.engines;

/** What an export is for. */
public enum Engine {
    PLAIN,
    UNITY,
    GODOT
}
