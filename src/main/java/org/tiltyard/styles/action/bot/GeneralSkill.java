package org.tiltyard.styles.action.bot;

import org.tiltyard.combat.setup.Skill;

/**
 * The reflexes and the habits of the general bot at one skill.
 *
 * @param defends the share of the blows that it sees coming which it tries to dodge, and of the rest to guard
 * @param threatIn it defends when a blow is this many seconds away
 * @param healsBelow it heals itself below this share of its health
 * @param leavesZones the chance that it thinks of a zone at its feet
 * @param holdsBack the chance that it starts no attack when it sees a blow coming
 * @param reserve the share of its stamina that it keeps beyond an attack's cost, to defend with
 * @param punishes whether it strikes hard at an opening
 */
record GeneralSkill(
        String title,
        double reaction,
        double timingError,
        double rethink,
        double defends,
        double threatIn,
        double healsBelow,
        double leavesZones,
        double holdsBack,
        double reserve,
        boolean punishes) {
    static GeneralSkill of(Skill skill) {
        return switch (skill) {
            case NOVICE -> new GeneralSkill("Novice general bot", 0.35, 0.1, 0.9, 0.4, 0.15, 0.3, 0.5, 0.3, 0.1, false);
            case AVERAGE -> new GeneralSkill("General bot", 0.25, 0.06, 0.6, 0.65, 0.15, 0.35, 1, 0.6, 0.15, false);
            case EXPERT -> new GeneralSkill("Expert general bot", 0.18, 0.03, 0.6, 0.9, 0.12, 0.45, 1, 1, 0.15, true);
        };
    }
}
