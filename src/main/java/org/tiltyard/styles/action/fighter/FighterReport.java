package org.tiltyard.styles.action.fighter;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.state.Inventory;

/** A fighter's state, put into words and gauges for the window. */
public final class FighterReport {
    public static final String STAMINA = "Stamina";
    public static final String POISE = "Poise";
    public static final String SPECIAL = "Special";
    public static final String LIMIT = "Limit";

    private FighterReport() {}

    static String activity(Fighter fighter) {
        Move move = fighter.swing().move();
        String phase = fighter.swing().isCharging() ? "charging" : Names.of(fighter.phase());
        if (fighter.status().isCasting()) {
            return "casting";
        }
        return move == null ? phase : move.title() + ", " + phase;
    }

    static List<Reading> readings(Fighter fighter) {
        FighterRow row = fighter.numbers();
        List<Reading> readings = new ArrayList<>();
        readings.add(new Reading(Reading.HEALTH, fighter.vitals().health(), row.health()));
        readings.add(new Reading(STAMINA, fighter.stamina().level(), row.stamina()));
        if (fighter.poise().hasGauge()) {
            readings.add(new Reading(POISE, fighter.poise().level(), row.poise().capacity()));
        }
        if (row.special().capacity() > 0) {
            readings.add(new Reading(
                    SPECIAL, fighter.gauges().special(), row.special().capacity()));
        }
        double limit = row.limit().capacity();
        if (limit > 0) {
            readings.add(new Reading(LIMIT, fighter.gauges().limitShare() * limit, limit));
        }
        readings.addAll(fighter.driver().readings());
        if (fighter.vitals().maxShield() > 0) {
            readings.add(new Reading(
                    Reading.SHIELD, fighter.vitals().shield(), fighter.vitals().maxShield()));
        }
        return readings;
    }

    static List<Fact> facts(Fighter fighter) {
        List<Fact> facts = new ArrayList<>();
        Unit target = fighter.target();
        facts.add(new Fact("Target", target == null ? "none" : target.name()));
        if (!fighter.stance().id().isEmpty()) {
            facts.add(new Fact("Stance", fighter.stance().title()));
        }
        facts.add(new Fact("Combo", Integer.toString(fighter.comboState().combo())));
        facts.add(new Fact("State", states(fighter)));
        Inventory inventory = fighter.inventory();
        if (fighter.numbers().satchel().collects()) {
            facts.add(new Fact(
                    "Satchel",
                    Numbers.counted(inventory.herbs(), "herb") + ", " + Numbers.counted(inventory.coins(), "coin")
                            + ", swordplay " + inventory.level()));
        } else if (fighter.numbers().satchel().herbs() > 0) {
            facts.add(new Fact("Satchel", Numbers.counted(inventory.herbs(), "herb")));
        }
        facts.addAll(fighter.limits().facts(fighter.spec().everyMove()));
        facts.addAll(fighter.driver().facts());
        return facts;
    }

    private static String states(Fighter fighter) {
        StringJoiner states = new StringJoiner(", ").setEmptyValue("none");
        BiConsumer<Boolean, String> note = (holds, word) -> {
            if (holds) {
                states.add(word);
            }
        };
        note.accept(fighter.poise().isStaggered(), "staggered");
        note.accept(fighter.stamina().isWinded(), "winded");
        note.accept(fighter.swing().isArmored(), "armored");
        note.accept(fighter.gauges().isSurging(), "surging");
        note.accept(fighter.isRaging(), "raging");
        note.accept(fighter.comboState().isCounterReady(), "counter ready");
        note.accept(fighter.body().isAirborne(), "airborne");
        return states.toString();
    }
}
