package org.tiltyard.styles.action.bot;

import org.tiltyard.combat.setup.Skill;

/**
 * The reflexes and the habits of the general bot at one skill.
 *
 * @param defends the share of the blows that it sees coming which it tries to dodge, and of the rest to guard
 * @param threatIn it defends when a blow is this many seconds away
 * @param healsBelow it heals itself below this share of its health
 * @param leavesZones the chance that it thinks of a zone at its feet
 * @param punishes whether it holds back when a blow is coming, and strikes hard at an opening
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
        boolean punishes) {
    static GeneralSkill of(Skill skill) {
        return switch (skill) {
            case NOVICE -> new GeneralSkill("General bot (novice)", 0.4, 0.13, 0.9, 0.3, 0.15, 0.25, 0.5, false);
            case AVERAGE -> new GeneralSkill("General bot", 0.25, 0.06, 0.6, 0.5, 0.15, 0.35, 1, false);
            case EXPERT -> new GeneralSkill("General bot (expert)", 0.18, 0.03, 0.6, 0.9, 0.12, 0.45, 1, true);
        };
    }
}
