package org.tiltyard.combat.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.sim.dice.Checksum;

/** Tells listeners what happens. An {@link Event} is built only when somebody reads them, so a batch pays nothing. */
public final class Events {
    private final World world;
    private final Checksum history = new Checksum();
    private final List<Consumer<Event>> readers = new ArrayList<>();
    private final List<Consumer<Blow>> hitCounters = new ArrayList<>();

    private final List<Consumer<Blow>> missCounters = new ArrayList<>();
    private boolean read;
    private long lastHitAt;

    Events(World world) {
        this.world = world;
    }

    public void onEvent(Consumer<Event> reader) {
        readers.add(reader);
        read = true;
    }

    /** Hears of each landed blow at no cost in memory. The blow is pooled, so the listener must not keep it. */
    public void onHit(Consumer<Blow> counter) {
        hitCounters.add(counter);
    }

    /** As {@link #onHit}, for each blow that failed its roll to hit. */
    public void onMiss(Consumer<Blow> counter) {
        missCounters.add(counter);
    }

    /** Whether it is worth composing an event's detail. */
    public boolean areRead() {
        return read;
    }

    public void tell(EventType type, Unit unit) {
        tell(type, unit, unit, "", 0);
    }

    public void tell(EventType type, Blow blow) {
        tell(type, blow.source(), blow.victim(), blow.cause().name(), 0);
    }

    public void tell(EventType type, Unit source, Unit target, String detail, double amount) {
        if (areRead()) {
            publish(new Event(world.tick(), world.seconds(), type, source, target, detail, 0, 0, amount, false));
        }
    }

    public void hit(Blow blow) {
        if (blow.removed() > 0) {
            lastHitAt = world.now();
        }
        history.add(world.tick()).add((long) blow.victim().index()).add(blow.dealt());
        for (int index = 0; index < hitCounters.size(); index++) {
            hitCounters.get(index).accept(blow);
        }
        if (areRead()) {
            publish(new Event(
                    world.tick(),
                    world.seconds(),
                    EventType.HIT,
                    blow.source(),
                    blow.victim(),
                    blow.cause().name(),
                    blow.dealt(),
                    blow.absorbed(),
                    0,
                    blow.isCrit()));
        }
        if (blow.isCrit()) {
            tell(EventType.CRIT, blow);
        }
    }

    /** Reports a blow that failed its roll to hit. */
    public void miss(Blow blow) {
        for (int index = 0; index < missCounters.size(); index++) {
            missCounters.get(index).accept(blow);
        }
        tell(EventType.MISS, blow);
    }

    /** The match time at which a hit last took health or shield, or 0 before the first. */
    public long lastHitAt() {
        return lastHitAt;
    }

    /** A checksum of every hit so far. */
    public long history() {
        return history.value();
    }

    private void publish(Event event) {
        readers.forEach(reader -> reader.accept(event));
    }
}
