package org.tiltyard.cli.options;

import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.schema.problem.BadInput;
import picocli.CommandLine.Option;

/** The level that formulas are worked out for. */
public final class LevelOption {
    @Option(
            names = "--level",
            paramLabel = "N",
            defaultValue = "1",
            description = "The level that formulas are worked out for. Default: 1.")
    private int level;

    /** @throws BadInput when it is no level */
    public int value() {
        return checked("--level", level);
    }

    /** @throws BadInput when what was given for an option is no level */
    public static int checked(String option, int level) {
        if (!Placement.LEVELS.admits(level)) {
            throw BadInput.of(option, "Expected " + Placement.LEVELS.expected() + ", but found " + level + ".");
        }
        return level;
    }
}
