package org.tiltyard.lab.why;

import org.tiltyard.combat.terms.Team;

/** A move, an attack or an ability of one side, by the name that events give it. */
public record SideMove(Team team, String move) {}
