package org.tiltyard.combat.setup;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.combat.status.EffectRows;
import org.tiltyard.combat.status.EffectSpec;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.NamedValues;
import org.tiltyard.schema.shape.Rows;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.sim.time.Clock;

/** The rows of one setup at one level, with the clock that turns their seconds into time. Any thread may use it. */
public final class Rulebook implements Rows, EffectRows {
    private final Rows rows;
    private final Clock clock;
    private final List<Style> styles;
    private final Map<ValuePath, UnitSpec> plainUnits = new ConcurrentHashMap<>();
    private final Set<ValuePath> summonable = ConcurrentHashMap.newKeySet();

    private final RowUses uses;
    private final int level;

    /** The setup's rulebooks, this one among them. */
    private final Map<Integer, Rulebook> levels;

    private final @Nullable String scenariosRule;
    private final Map<String, DamageRule> damageRules = new ConcurrentHashMap<>();

    private final Map<String, EffectSpec> effects = new HashMap<>();
    private final ActionCompiler actions;
    private final Backlog backlog;
    private volatile @Nullable StatSlots statSlots;

    /** Shared by all levels. */
    private final AtomicBoolean hasTriggers;

    /**
     * The rulebook of level 1.
     *
     * @param scenariosRule the id of the damage rule that the scenario names, if any
     */
    public Rulebook(
            Rows rows, Clock clock, List<Style> styles, ActionCompiler actions, @Nullable String scenariosRule) {
        this.rows = rows;
        this.clock = clock;
        this.styles = styles;
        this.actions = actions;
        this.scenariosRule = scenariosRule;
        level = 1;
        uses = new RowUses();
        backlog = new Backlog();
        hasTriggers = new AtomicBoolean();
        levels = new ConcurrentHashMap<>();
        levels.put(1, this);
    }

    private Rulebook(Rulebook other, int level) {
        this.level = level;
        rows = other.rows.atLevel(level);
        clock = other.clock;
        uses = other.uses;
        hasTriggers = other.hasTriggers;
        styles = other.styles;
        actions = other.actions;
        scenariosRule = other.scenariosRule;
        backlog = other.backlog;
        levels = other.levels;
    }

    public static Style styleOf(ValuePath unit, List<Style> styles) {
        return styles.stream()
                .filter(style -> style.hasUnitsIn(unit.table()))
                .findFirst()
                .orElseThrow(() -> BadInput.of(unit.toString(), "This is not a unit."));
    }

    @Override
    public Clock clock() {
        return clock;
    }

    @Override
    public <R> R row(Table<R> table, String id) {
        uses.note(table.path(id), level, rows);
        return rows.row(table, id);
    }

    @Override
    public List<String> ids(Table<?> table) {
        return rows.ids(table);
    }

    public List<String> idsIn(List<Table<?>> tables) {
        return tables.stream().flatMap(table -> ids(table).stream()).toList();
    }

    /** Those of all the setup's levels. */
    public RowUses uses() {
        return uses;
    }

    /** The level that the rows are worked out for. */
    public int level() {
        return level;
    }

    /** The same setup's rows for a unit of another level. Its moves, projectiles and summons are resolved from them too. */
    @Override
    public Rulebook atLevel(int other) {
        return levels.computeIfAbsent(other, first -> new Rulebook(this, other));
    }

    /** The slots are the same at every level. */
    public StatSlots statSlots() {
        StatSlots known = statSlots;
        if (known == null) {
            known = new StatSlots(this);
            statSlots = known;
        }
        return known;
    }

    /** Whether a stat's value stands at the same slot under both. Asking does not count the stats among the rows in use. */
    boolean hasStatSlotsOf(Rulebook other) {
        return new StatSlots(rows).isLaidOutAs(new StatSlots(other.rows));
    }

    public Stats statsOf(NamedValues stats, List<String> tags) {
        return statSlots().resolve(stats, tags, level);
    }

    /** A rule is compiled once for a setup, and is the same at every level. There is none for no id. */
    public @Nullable DamageRule damageRule(@Nullable String id) {
        Rulebook first = atLevel(1);
        return id == null
                ? null
                : first.damageRules.computeIfAbsent(id, unused -> DamageRule.compile(id, first, first.statSlots()));
    }

    /** The rule that a unit's row names, else the scenario's, else the pack's default, if it has one. */
    public @Nullable DamageRule damageRuleOfUnit(@Nullable String named) {
        if (named != null || scenariosRule != null) {
            return damageRule(named != null ? named : scenariosRule);
        }
        return ids(DamageRuleRow.TABLE).contains(DamageRuleRow.DEFAULT) ? damageRule(DamageRuleRow.DEFAULT) : null;
    }

    /** The same scenario's rulebook over other rows, such as those of an edit. It is of level 1. */
    public Rulebook over(Rows others) {
        return new Rulebook(others, clock, styles, actions, scenariosRule);
    }

    /** A unit of another setup as these rows make it, at its own level and with no orders. */
    public UnitSpec specLike(UnitSpec other) {
        return atLevel(other.stats().level()).spec(other.row());
    }

    /** See {@link Style#attacksOf}. */
    public List<RepeatedAttack> attacksOf(UnitSpec unit) {
        return styleOf(unit.row(), styles).attacksOf(unit);
    }

    public boolean actsInTurns(UnitSpec unit) {
        return styleOf(unit.row(), styles).turnClock(rows).isPresent();
    }

    public UnitSpec spec(ValuePath unit, Orders orders) {
        return styleOf(unit, styles).spec(unit, orders, this);
    }

    /** A unit with no orders, such as one that another summons. It is resolved once. */
    public UnitSpec spec(ValuePath unit) {
        UnitSpec known = plainUnits.get(unit);
        if (known == null) {
            known = spec(unit, Orders.NONE);
            plainUnits.put(unit, known);
        }
        return known;
    }

    /**
     * Resolves a unit that may be summoned, so that its faults show before the match.
     *
     * @param namedAt the field that names it, for reporting a problem
     */
    public void prepareSummons(ValuePath unit, ValuePath namedAt) {
        if (styleOf(unit, styles).turnClock(rows).isPresent()) {
            throw BadInput.of(namedAt.toString(), "This unit acts in turns, so it cannot join a match in real time.");
        }
        if (summonable.add(unit)) {
            backlog.add(() -> spec(unit));
        }
    }

    /** An effect is resolved once for each level. */
    @Override
    public EffectSpec effect(String id) {
        synchronized (backlog) {
            EffectSpec known = effects.get(id);
            if (known != null) {
                return known;
            }
            EffectSpec effect = new EffectSpec(id, row(EffectRow.TABLE, id), clock, statSlots());
            effects.put(id, effect);
            if (!effect.row().actions().isEmpty() || effect.row().summons() != null) {
                backlog.add(() -> effect.complete(actions.ofEffect(effect, this)));
            }
            return effect;
        }
    }

    public ActionCompiler actions() {
        return actions;
    }

    /** Whether any row of the setup has a trigger, a cast or a {@code do}. A match with none skips them all. */
    public boolean hasTriggers() {
        return hasTriggers.get();
    }

    public void noteTriggers() {
        hasTriggers.set(true);
    }
}
