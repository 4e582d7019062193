package org.tiltyard.combat.world;

import org.tiltyard.combat.terms.Team;

/**
 * A unit's place in a match.
 *
 * @param index its place among all units
 * @param number its place in its team, from 1
 */
public record Spawn(World world, Team team, int index, int number) {}
