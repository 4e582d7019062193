package org.tiltyard.combat.damage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.formula.FormulaDice;
import org.tiltyard.sim.dice.Dice;

/** Streams of dice for formulas: one for each unit and name, so that each keeps its rolls when other formulas change. */
public final class NamedDice {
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

    private final List<Map<String, FormulaDice>> byUnitIndex = new ArrayList<>();

    public FormulaDice of(Unit unit, String name) {
        while (byUnitIndex.size() <= unit.index()) {
            byUnitIndex.add(new HashMap<>());
        }
        Map<String, FormulaDice> streams = byUnitIndex.get(unit.index());
        FormulaDice stream = streams.get(name);
        if (stream == null) {
            stream = new Stream(unit.dice(name));
            streams.put(name, stream);
        }
        return stream;
    }
}
