package org.tiltyard.ui.model.fight;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.World;
import org.tiltyard.lab.measures.Lockdowns;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.playback.Playback;
import org.tiltyard.pack.playback.Replay;

/**
 * What lies ahead in the fight, found by playing it unseen: for the timeline and the charts.
 *
 * @param end the match time that it was played to
 * @param complete whether that is where the fight ends, or only as far as was looked
 * @param edits the match times from which B plays with an edit that was made while it ran
 * @param parting the first match time at which A and B differ, if they do
 * @param lockdowns the longest of each side that suffers one, under B
 * @param curves A's if it was played, and then B's
 * @param stale whether it is from before the last edit, and a new one is on its way
 */
public record Preview(
        long end,
        boolean complete,
        List<Mark> marks,
        List<Long> edits,
        OptionalLong parting,
        List<Lockdowns.Spell> lockdowns,
        List<Curves> curves,
        boolean stale) {
    static final Preview NONE =
            new Preview(0, true, List.of(), List.of(), OptionalLong.empty(), List.of(), List.of(), true);
    private static final int MOST_MARKS = 600;

    /** @param team that of the unit that it happened to */
    public record Mark(boolean inA, long time, EventType type, Team team, String unit) {}

    /** @param a null to look at B alone */
    static Preview of(@Nullable Replay a, Replay b, long horizon, double dpsSeconds, RunOptions runOptions) {
        List<Mark> marks = new ArrayList<>();
        Playback second = marked(b, false, marks);
        Playback first = a == null ? second : marked(a, true, marks);
        if (a != null) {
            first.neverWait();
        }
        long stride = Math.min(
                first.match().world().clock().tick(),
                second.match().world().clock().tick());
        List<Lockdowns> sides = Stream.of(Team.values())
                .map(team -> new Lockdowns(second.match(), team))
                .toList();
        List<Curves> curves = (a == null ? Stream.of(second) : Stream.of(first, second))
                .map(playback -> new Curves(playback, dpsSeconds))
                .toList();
        OptionalLong parting = OptionalLong.empty();
        long time = 0;
        for (boolean goesOn = true; goesOn && time <= horizon; time += stride) {
            long tickBefore = second.tick();
            boolean secondGoesOn = playTo(second, time);
            if (second.tick() > tickBefore) {
                sides.forEach(Lockdowns::watchTick);
            }
            boolean waits = !secondGoesOn && second.awaitsPress();
            goesOn = !waits && (playTo(first, time) || secondGoesOn);
            curves.forEach(Curves::sample);
            if (waits) {
                break;
            }
            runOptions.stopIfCancelled();
            if (a != null
                    && parting.isEmpty()
                    && first.match().checksum() != second.match().checksum()) {
                parting = OptionalLong.of(time);
            }
        }
        long end = Math.max(first.match().world().now(), second.match().world().now());
        return new Preview(
                end,
                time <= horizon,
                List.copyOf(marks),
                b.editTicks().stream()
                        .map(tick -> tick * second.match().world().clock().tick())
                        .toList(),
                parting,
                sides.stream()
                        .map(Lockdowns::longest)
                        .filter(spell -> spell.ticks() > 0)
                        .toList(),
                curves,
                false);
    }

    public Optional<Lockdowns.Spell> lockdownOf(Team team) {
        return lockdowns.stream().filter(spell -> spell.team() == team).findFirst();
    }

    /** What to go on showing until the next is ready. */
    Preview whileStale() {
        return new Preview(end, true, marks, edits, OptionalLong.empty(), List.of(), curves, true);
    }

    /** Returns false when the fight had already stopped. */
    private static boolean playTo(Playback playback, long time) {
        boolean due = (playback.tick() + 1) * playback.match().world().clock().tick() <= time;
        return due ? playback.step() : !playback.match().isOver();
    }

    private static Playback marked(Replay replay, boolean inA, List<Mark> marks) {
        Playback playback = new Playback(replay);
        World world = playback.match().world();
        world.events().onEvent(event -> {
            if (event.type().landmark() && marks.size() < MOST_MARKS) {
                marks.add(new Mark(
                        inA,
                        world.now(),
                        event.type(),
                        event.target().team(),
                        event.target().spec().title()));
            }
        });
        return playback;
    }
}
