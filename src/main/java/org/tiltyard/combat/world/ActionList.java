package org.tiltyard.combat.world;

/** Actions that are ready to run. The code that compiles them needs shots and zones, and so lies above those who hold one. */
public interface ActionList {
    /** Makes the blows, shots and zones of its actions. The blows land with the others of the tick. */
    void run(Unit self, Unit target);
}
