package org.tiltyard.styles.gunfight.fighter;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.styles.gunfight.rows.GunfighterRow;
import org.tiltyard.styles.gunfight.state.Gun;

/** A gunfighter's state, put for the inspector and the charts. */
final class GunfighterReport {
    private GunfighterReport() {}

    static String activity(Gunfighter fighter) {
        if (fighter.isDefeated()) {
            return fighter.injuries().areMortal() ? "dead" : "unconscious";
        }
        if (fighter.awaitsPress()) {
            return "your move";
        }
        if (fighter.surprise() != GunfighterRow.Surprise.READY) {
            return "surprised";
        }
        if (fighter.brawlState().isHeld()) {
            return "held";
        }
        return switch (fighter.plan().action) {
            case FIRE -> "fires";
            case AIM -> "aims";
            case RELOAD -> "reloads";
            case CLEAR -> "clears a jam";
            case DRAW -> "draws";
            case PUNCH, GRAPPLE, DEFEND -> "brawls";
            case WAIT ->
                fighter.movement().squaresTo(fighter.usualTarget())
                                        <= fighter.rules().brawl().reach()
                                && !fighter.usualTarget().equals(fighter)
                        ? "brawls"
                        : fighter.plan().pace.verb();
        };
    }

    static List<Reading> readings(Gunfighter fighter) {
        Gun gun = fighter.loadout().inHand();
        return List.of(
                new Reading(
                        Reading.HEALTH, fighter.strength(), fighter.attributes().strength()),
                new Reading(Gunfighter.HIT_CHANCE, OrderPreview.standingChance(fighter), OrderPreview.PERCENT),
                new Reading(
                        "Rounds",
                        gun == null ? 0 : gun.loaded(),
                        gun == null ? 0 : gun.row().holds()),
                new Reading("Aim", fighter.aim(), fighter.rules().hit().mostAim()));
    }

    static List<Fact> facts(Gunfighter fighter) {
        List<Fact> facts = new ArrayList<>();
        Gun inHand = fighter.loadout().inHand();
        if (inHand != null) {
            facts.add(new Fact(
                    "Hit base", Integer.toString(fighter.attributes().hitBase(inHand.row(), fighter.rules()))));
            facts.add(new Fact(
                    "First-shot base", Integer.toString(fighter.attributes().firstShotBase(inHand.row()))));
        }
        fighter.loadout()
                .guns()
                .forEach(gun -> facts.add(new Fact(gun.equals(inHand) ? "In hand" : "Carries", gun.summary())));
        fighter.spec().equipment().forEach(item -> facts.add(new Fact("Carries", item.title())));
        fighter.injuries()
                .wounds()
                .forEach(taken ->
                        facts.add(new Fact("Turn " + taken.turn(), taken.wound().name())));
        if (fighter.brawlState().pending() != 0) {
            facts.add(
                    new Fact("Next throw", Integer.toString(fighter.brawlState().pending())));
        }
        return facts;
    }
}
