package org.tiltyard.combat.setup;

import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.schema.text.Names;

/** How well a general bot plays. */
public enum Skill {
    NOVICE,
    AVERAGE,
    EXPERT;

    /** What a study calls the general bot at this skill, where it takes the id of a bot. */
    public String botName() {
        return "general-" + Names.of(this);
    }

    public static Optional<Skill> ofBotName(String name) {
        return Stream.of(values()).filter(skill -> skill.botName().equals(name)).findFirst();
    }
}
