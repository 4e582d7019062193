package org.tiltyard.combat.rule;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.PackScope;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.schema.formula.Symbol;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Rows;
import org.tiltyard.schema.text.Names;

/** The names by which a formula in a match reads units: their stats, health, tags and effects. */
abstract class UnitScope extends PackScope {
    private final Rows rows;
    private final Map<String, Symbol> symbols = new LinkedHashMap<>();
    private final List<Tag> tags = new ArrayList<>();
    private final List<String> effects = new ArrayList<>();

    UnitScope(Rows rows) {
        super(rows);
        this.rows = rows;
    }

    /** By the numbers that formulas know them by. */
    final List<Tag> tags() {
        return List.copyOf(tags);
    }

    final List<String> effects() {
        return List.copyOf(effects);
    }

    @Override
    public Optional<Symbol> symbol(String name) {
        return Optional.ofNullable(symbols.get(name)).or(() -> super.symbol(name));
    }

    @Override
    public final List<String> names() {
        return Stream.concat(symbols.keySet().stream(), super.names().stream()).toList();
    }

    @Override
    public final boolean hasDice() {
        return true;
    }

    @Override
    public final int tag(String name) {
        tags.add(new Tag(name));
        return tags.size() - 1;
    }

    @Override
    public final int effect(String id) {
        if (!rows.ids(EffectRow.TABLE).contains(id)) {
            throw BadInput.of("There is no effect '" + id + "'. " + Names.hint(id, rows.ids(EffectRow.TABLE)));
        }
        // Reading the row makes it one of the setup's, so that a replay carries it.
        rows.row(EffectRow.TABLE, id);
        effects.add(id);
        return effects.size() - 1;
    }

    final void addUnit(String name, int unit, RuleSlot kind, StatSlots stats) {
        addStats(name, unit, kind, stats);
        addNumber(name + ".health", RuleSlot.HEALTH.at(unit));
        addNumber(name + ".maxHealth", RuleSlot.MAX_HEALTH.at(unit));
        addNumber(name + ".shield", RuleSlot.SHIELD.at(unit));
        addNumber(name + ".level", RuleSlot.LEVEL.at(unit));
    }

    final void addStats(String name, int owner, RuleSlot kind, StatSlots stats) {
        symbols.put(name, new Symbol.UnitSlot(owner));
        for (int slot = 0; slot < stats.entries().size(); slot++) {
            StatSlots.Entry stat = stats.entries().get(slot);
            symbols.put(name + "." + stat.name(), stat.symbolAt(kind.at(slot)));
        }
    }

    final void addNumber(String name, int slot) {
        symbols.put(name, new Symbol.NumberSlot(slot));
    }
}
