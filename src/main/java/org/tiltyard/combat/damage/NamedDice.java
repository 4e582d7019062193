package org.tiltyard.combat.damage;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.formula.FormulaDice;
import org.tiltyard.sim.dice.Dice;

/** Streams of dice for formulas: one for each unit and name, so that each keeps its rolls when other formulas change. */
public final class NamedDice implements RuleStage.Luck {
    private static final FormulaDice[] NONE = {};

    private record Stream(Dice dice) implements FormulaDice {
        @Override
        public int between(int low, int high) {
            return dice.wholeBetween(low, high);
        }

        @Override
        public double random() {
            return dice.share();
        }
    }

    /** Each name's streams, by the unit's index. */
    private final Map<String, @Nullable FormulaDice[]> byName = new HashMap<>();

    @Override
    public FormulaDice of(Unit unit, String name) {
        @Nullable FormulaDice[] streams = byName.getOrDefault(name, NONE);
        FormulaDice stream = unit.index() < streams.length ? streams[unit.index()] : null;
        return stream != null ? stream : open(unit, name, streams);
    }

    private FormulaDice open(Unit unit, String name, @Nullable FormulaDice[] streams) {
        if (unit.index() >= streams.length) {
            streams = Arrays.copyOf(streams, 2 * unit.world().crowd().all().size());
            byName.put(name, streams);
        }
        FormulaDice stream = new Stream(unit.dice(name));
        streams[unit.index()] = stream;
        return stream;
    }
}
