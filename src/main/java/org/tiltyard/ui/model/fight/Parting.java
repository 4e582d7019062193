package org.tiltyard.ui.model.fight;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.pack.playback.Playback;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;

/** Says what first differed between A and B: "Hero's heavy did 60, not 90, so Bandit stood". It speaks of B. */
final class Parting {
    /** A difference may start in a hidden timer, so this much more is played to find one that shows. */
    private static final long LOOK_ON = Clock.moment(30);

    private static final double NOTICEABLE_METERS = 0.05;
    private static final int MOST_DECIMALS = 3;
    private static final Pattern CLAUSE_END = Pattern.compile("[,.:] ");

    private final Side a;
    private final Side b;

    /** One playing, with the events of the ticks that it played last. */
    private record Side(Playback playback, List<Event> events) {
        static Side of(Replay replay) {
            Side side = new Side(new Playback(replay), new ArrayList<>());
            side.playback.neverWait();
            side.playback.match().world().events().onEvent(side.events::add);
            return side;
        }

        long tickLength() {
            return playback.match().world().clock().tick();
        }

        void playTo(long time) {
            events.clear();
            playback.playTo(time / tickLength());
        }

        List<Unit> units() {
            return playback.match().units();
        }

        /** The same kind of deed between the same two units. */
        List<Event> ofKind(Event other) {
            return events.stream()
                    .filter(event -> event.type().equals(other.type())
                            && event.source().index() == other.source().index()
                            && event.target().index() == other.target().index())
                    .toList();
        }

        /** Those of its kind that are the same attack, or are told in the same words. */
        List<Event> like(Event other) {
            return ofKind(other).stream()
                    .filter(event -> event.detail().equals(other.detail()))
                    .toList();
        }

        double taken(Event hit) {
            return like(hit).stream()
                    .mapToDouble(event -> event.damage() + event.absorbed())
                    .sum();
        }
    }

    private Parting(Replay first, Replay second) {
        a = Side.of(first);
        b = Side.of(second);
    }

    /** Returns a sentence without its full stop, or nothing when no difference shows soon after the time at which they part. */
    static String describe(Replay a, Replay b, long time, BooleanSupplier cancelled) {
        Parting parting = new Parting(a, b);
        long stride = Math.min(parting.a.tickLength(), parting.b.tickLength());
        for (long now = 0; now <= time + LOOK_ON && !cancelled.getAsBoolean(); now += stride) {
            parting.a.playTo(now);
            parting.b.playTo(now);
            Optional<String> words = now < time ? Optional.empty() : parting.difference();
            if (words.isPresent()) {
                return words.get();
            }
        }
        return "";
    }

    /** Causes come before what follows from them. */
    private Optional<String> difference() {
        return roster().or(this::hit)
                .or(() -> ofUnits(Parting::activity))
                .or(this::deed)
                .or(() -> ofUnits(Parting::gauge))
                .or(() -> ofUnits(Parting::place))
                .or(this::detail);
    }

    private Optional<String> roster() {
        if (a.units().size() != b.units().size()) {
            return Optional.of("B has " + Numbers.counted(b.units().size(), "unit") + ", not "
                    + a.units().size());
        }
        return ofUnits((inA, inB) -> inA.spec().row().equals(inB.spec().row())
                ? Optional.empty()
                : Optional.of(titleOf(inB) + " fights in place of " + titleOf(inA)));
    }

    private Optional<String> hit() {
        return events().filter(event -> event.type().equals(EventType.HIT))
                .flatMap(hit ->
                        damage(hit).map(words -> words + outcome(hit.target().index())).stream())
                .findFirst();
    }

    private Optional<String> damage(Event hit) {
        String attack = titleOf(hit.source()) + "'s " + attackOf(hit);
        if (a.like(hit).isEmpty()) {
            return Optional.of(attack + " hit " + titleOf(hit.target()) + " only in B");
        }
        if (b.like(hit).isEmpty()) {
            return Optional.of(attack + " hit " + titleOf(hit.target()) + " only in A");
        }
        return contrast(b.taken(hit), a.taken(hit)).map(amounts -> attack + " did " + amounts);
    }

    /** A troop's own attack goes by the troop's id. */
    private static String attackOf(Event hit) {
        return hit.detail().isEmpty()
                        || hit.detail().equals(hit.source().spec().row().id())
                ? "attack"
                : spoken(hit.detail());
    }

    private String outcome(int victim) {
        Unit inB = b.units().get(victim);
        if (inB.isStanding() == a.units().get(victim).isStanding()) {
            return "";
        }
        return ", so " + titleOf(inB) + (inB.isStanding() ? " stood" : " fell");
    }

    private Optional<String> deed() {
        return events().filter(
                        event -> a.ofKind(event).isEmpty() || b.ofKind(event).isEmpty())
                .findFirst()
                .map(event ->
                        nameOf(event) + " came only in " + (a.ofKind(event).isEmpty() ? "B" : "A")
                                + (event.detail().isEmpty() ? "" : ": “" + event.detail() + "”"));
    }

    /** A deed that came in both, and went another way. */
    private Optional<String> detail() {
        return b.events().stream()
                .filter(event -> a.like(event).isEmpty())
                .flatMap(event -> a.ofKind(event).stream()
                        .filter(other -> b.like(other).isEmpty())
                        .map(other -> nameOf(event) + " was “" + clausesOnlyIn(event, other) + "”, not “"
                                + clausesOnlyIn(other, event) + "”"))
                .findFirst();
    }

    /** A line of a gunfight's log says much that is the same in both. */
    private static String clausesOnlyIn(Event event, Event other) {
        List<String> shared = CLAUSE_END.splitAsStream(other.detail()).toList();
        return StringUtils.defaultIfEmpty(
                CLAUSE_END
                        .splitAsStream(event.detail())
                        .filter(clause -> !shared.contains(clause))
                        .collect(joining(", ")),
                event.detail());
    }

    private static String nameOf(Event event) {
        return titleOf(event.source()) + "'s " + spoken(event.type().name());
    }

    private static Optional<String> activity(Unit inA, Unit inB) {
        return inA.activity().equals(inB.activity())
                ? Optional.empty()
                : Optional.of(titleOf(inB) + " was at “" + inB.activity() + "”, not “" + inA.activity() + "”");
    }

    private static Optional<String> gauge(Unit inA, Unit inB) {
        return inB.readings().stream()
                .flatMap(reading -> inA.readings().stream()
                        .filter(other -> other.gauge().equals(reading.gauge()))
                        .flatMap(other -> contrast(reading.level(), other.level()).stream())
                        .map(amounts -> titleOf(inB) + "'s " + spoken(reading.gauge()) + " was " + amounts))
                .findFirst();
    }

    private static Optional<String> place(Unit inA, Unit inB) {
        double meters = inA.body().distanceTo(inB.body());
        return meters < NOTICEABLE_METERS
                ? Optional.empty()
                : Optional.of(titleOf(inB) + " stood " + Numbers.rounded(meters, 2) + " m from its place in A, at “"
                        + inB.activity() + "”");
    }

    /** "60, not 90", with as many decimals as it takes to tell them apart. */
    private static Optional<String> contrast(double inB, double inA) {
        return IntStream.rangeClosed(1, MOST_DECIMALS)
                .filter(decimals -> !Numbers.rounded(inB, decimals).equals(Numbers.rounded(inA, decimals)))
                .mapToObj(decimals -> Numbers.rounded(inB, decimals) + ", not " + Numbers.rounded(inA, decimals))
                .findFirst();
    }

    private Optional<String> ofUnits(BiFunction<Unit, Unit, Optional<String>> difference) {
        return IntStream.range(0, b.units().size())
                .mapToObj(index ->
                        difference.apply(a.units().get(index), b.units().get(index)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Stream<Event> events() {
        return Stream.concat(b.events().stream(), a.events().stream());
    }

    private static String titleOf(Unit unit) {
        return unit.spec().title();
    }

    private static String spoken(String name) {
        return name.replace('-', ' ').toLowerCase(Locale.ROOT);
    }
}
