package org.tiltyard.styles.action.fighter;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.action.RowActions;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.stats.TargetFilter;
import org.tiltyard.combat.trigger.AbilitySet;
import org.tiltyard.combat.world.ActionList;
import org.tiltyard.combat.world.Spawn;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.space.Arc;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.Moveset;
import org.tiltyard.styles.action.moves.Stance;
import org.tiltyard.styles.action.rows.FighterRow;

/** A fighter's rows, resolved for one setup. */
public record FighterSpec(
        ValuePath row,
        FighterRow numbers,
        Moveset moves,
        Stance firstStance,
        Arc guardArc,
        Arc aimArc,
        Mind mind,
        AbilitySet abilitySet,
        ActionList herb,
        List<AttackRange> attackRanges,
        Stats stats,
        @Nullable DamageRule damageRule)
        implements UnitSpec {
    public static FighterSpec of(
            ValuePath path,
            FighterRow row,
            Moveset moves,
            Stance firstStance,
            Mind mind,
            AbilitySet abilitySet,
            Rulebook rules) {
        // A bot or a person can jump at a flyer. How high a jump goes depends on the scenario, so it is left to them to
        // try.
        TargetFilter swing = mind.jumps() && row.body().jump() > 0
                ? TargetFilter.ANYONE
                : TargetFilter.ANYONE.flyersUpTo(
                        row.aim().height(), path.child("aim").child("height"));
        List<AttackRange> ranges = mind.moves(moves)
                .filter(Move::isAttack)
                .map(move -> move.range(swing))
                .distinct()
                .toList();
        return new FighterSpec(
                path,
                row,
                moves,
                firstStance,
                Arc.of(row.guard().arc()),
                Arc.of(row.aim().arc()),
                mind,
                abilitySet,
                RowActions.healingShare(row.satchel().herbHeals(), path.child("satchel")),
                ranges,
                rules.statsOf(row.stats(), row.tags()).immuneTo(row.immuneTo()),
                rules.damageRuleOfUnit(row.damageRule()));
    }

    /** Those on its buttons, and those that its mind makes. A move may come twice. */
    public Stream<Move> everyMove() {
        return Stream.concat(moves.all(), mind.moves(moves));
    }

    @Override
    public String title() {
        return Names.titleOr(numbers.title(), row.id());
    }

    @Override
    public double radius() {
        return numbers.body().radius();
    }

    @Override
    public double cost() {
        return numbers.cost();
    }

    @Override
    public Unit create(Spawn spawn) {
        return new Fighter(spawn, this);
    }
}
