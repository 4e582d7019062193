package org.tiltyard.combat.match;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.combat.targeting.Targeting;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.trigger.Casting;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.time.Clock;

/** Why a match ran to its time limit with nobody getting hurt. */
public record Stall(List<Cause> causes) {
    /** A fight in which somebody could attack has stalled all the same when its second half, and this long, pass with no hit. */
    private static final long QUIET_TIME = 30 * Clock.SECOND;

    /** So many kinds of unit are looked at on each side, and so many of the nearest enemies of each. */
    private static final int MOST_KINDS = 8;

    private static final int MOST_ENEMIES = 8;

    private static final int MOST_NAMED_A_SIDE = 2;

    /**
     * @param unit its name in the match, such as {@code blue-1}
     * @param reason a whole sentence, which names the unit
     * @param powerless false for a unit that could have attacked, and did not
     */
    public record Cause(Team team, String unit, String reason, boolean powerless) {}

    /**
     * @param outlastingWins whether a side may keep out of reach on purpose, so that a quiet fight is no fault
     * @param hasActions whether a unit with no attack may still be doing damage, by a cast or an effect
     */
    static Optional<Stall> of(World world, boolean outlastingWins, boolean hasActions) {
        if (areBothArmiesSpent(world)) {
            return Optional.empty();
        }
        long sinceLastHit = world.now() - world.events().lastHitAt();
        if (hasActions && world.events().lastHitAt() > 0 && sinceLastHit < Math.min(QUIET_TIME, world.now() / 2)) {
            return Optional.empty();
        }
        List<Cause> causes = Stream.of(Team.values())
                .flatMap(team -> oneOfEachKind(world, team))
                .map(Stall::causeOf)
                .toList();
        boolean quiet = sinceLastHit >= Math.max(QUIET_TIME, world.now() / 2);
        return !causes.isEmpty() && (causes.stream().allMatch(Cause::powerless) || (quiet && !outlastingWins))
                ? Optional.of(new Stall(causes))
                : Optional.empty();
    }

    public String inWords() {
        return causes.stream().map(Cause::team).distinct().map(this::ofSide).collect(joining(" "));
    }

    /** Two armies that have felled each other and left only their buildings have fought to a true draw. */
    private static boolean areBothArmiesSpent(World world) {
        return Stream.of(world.crowd().standing()).allMatch(unit -> unit.body().isBuilding())
                && Stream.of(Team.values())
                        .allMatch(team -> world.crowd().all().stream()
                                .anyMatch(unit ->
                                        unit.team() == team && !unit.body().isBuilding()));
    }

    private String ofSide(Team team) {
        List<Cause> own = causes.stream().filter(cause -> cause.team() == team).toList();
        String heading =
                own.stream().allMatch(Cause::powerless) ? Names.spoken(Names.of(team)) + " could hurt nobody: " : "";
        return heading
                + own.stream()
                        .sorted(Comparator.comparing(Cause::powerless))
                        .limit(MOST_NAMED_A_SIDE)
                        .map(Cause::reason)
                        .collect(joining(" "));
    }

    private static Stream<Unit> oneOfEachKind(World world, Team team) {
        Set<ValuePath> seen = new HashSet<>();
        return Stream.of(world.crowd().standing(team))
                .filter(unit -> seen.add(unit.spec().row()))
                .limit(MOST_KINDS);
    }

    private static Cause causeOf(Unit unit) {
        if (unit.isOnRoute()) {
            String why = unit.canWalk() ? " has not got to the end of its route." : " has a route, but cannot move.";
            return new Cause(unit.team(), unit.name(), nameOf(unit) + why, true);
        }
        Targeting targeting = new Targeting(unit);
        targeting.equip(unit.attackRanges());
        List<Unit> enemies = Stream.of(unit.world().crowd().standing(unit.team().other()))
                .filter(Unit::canBeHurt)
                .sorted(Comparator.comparing((Unit enemy) -> !targeting.canAimAt(enemy))
                        .thenComparingDouble(enemy -> unit.body().gapTo(enemy.body())))
                .limit(MOST_ENEMIES)
                .toList();
        Optional<Unit> inCastRange = enemies.stream()
                .filter(enemy -> Casting.couldCastAt(unit, enemy))
                .findFirst();
        if (inCastRange.isPresent()) {
            return new Cause(
                    unit.team(),
                    unit.name(),
                    nameOf(unit) + " could cast at " + nameOf(inCastRange.get()) + ", but lands no hit.",
                    false);
        }
        Optional<Unit> inReach = enemies.stream()
                .filter(enemy -> targeting.canAimAt(enemy) && targeting.canGetTo(enemy))
                .findFirst();
        String reason = inReach.map(
                        enemy -> "could attack " + nameOf(enemy) + ", but lands no hit (" + unit.activity() + ")")
                .orElseGet(() ->
                        enemies.isEmpty() ? "has no enemy in the arena" : whyNot(unit, enemies.get(0), targeting));
        return new Cause(unit.team(), unit.name(), nameOf(unit) + " " + reason + ".", inReach.isEmpty());
    }

    private static String whyNot(Unit unit, Unit enemy, Targeting targeting) {
        if (unit.attackRanges().isEmpty()) {
            return Casting.castsAtEnemies(unit).findAny().isPresent()
                    ? "has no enemy in the range and sight of its casts"
                    : "has no attack";
        }
        if (!enemy.canBeTargeted()) {
            return "cannot see " + nameOf(enemy) + ", which is hidden";
        }
        if (!targeting.canAimAt(enemy)) {
            return "cannot hit " + nameOf(enemy) + ", because of "
                    + unit.attackRanges()
                            .get(0)
                            .filter()
                            .fieldThatExcludes(enemy.body())
                            .orElseThrow();
        }
        if (unit.canWalk()) {
            return "has no way to where it could attack " + nameOf(enemy);
        }
        if (unit.attackRanges().stream().anyMatch(range -> range.covers(unit.body(), enemy.body()))) {
            return "cannot move, and has no clear line to " + nameOf(enemy);
        }
        return "cannot move, and " + nameOf(enemy)
                + (targeting.isCandidate(enemy) ? " is out of range" : " is inside its minimum range");
    }

    private static String nameOf(Unit unit) {
        return unit.name() + " (" + unit.spec().title() + ")";
    }
}
