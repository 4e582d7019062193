package org.tiltyard.cli.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.options.LevelOption;
import org.tiltyard.cli.options.ThreadOption;
import org.tiltyard.cli.studies.UnitGridCommand;
import org.tiltyard.lab.breakpoints.Breakpoints;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.play.BreakpointsPage;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "breakpoints",
        description = "Count the hits and seconds that each unit takes to fell each other, with no fight.",
        footer = {
            "  tiltyard breakpoints swordsman archer spinner",
            "  tiltyard breakpoints hero --against bandit captain --move heavy --levels 1:20"
        })
public final class BreakpointsCommand extends UnitGridCommand {
    @Parameters(arity = "1..*", paramLabel = "UNIT", description = "A fighter or a troop that attacks.")
    private List<String> units;

    @Option(
            names = "--levels",
            paramLabel = "LOW:HIGH",
            description = "The levels of both units, or one level. Default: 1.")
    private String levels = "1";

    @Option(names = "--target-level", paramLabel = "N", description = "Hold the targets at this level.")
    private @Nullable Integer targetLevel;

    @Option(
            names = "--move",
            paramLabel = "ID",
            description = "The attack of the units that have it. Default: each unit's first.")
    private @Nullable String move;

    @Mixin
    private ThreadOption threads;

    @Override
    protected Page study(Pack edited) {
        List<String> ends = List.of(levels.split(":", 2));
        Breakpoints.Question question = new Breakpoints.Question(
                Duels.unitsNamed(edited, units),
                Duels.unitsNamed(edited, opponentsOf(units)),
                levelIn(ends.get(0)),
                levelIn(ends.get(ends.size() - 1)),
                targetLevel == null ? null : LevelOption.checked("--target-level", targetLevel),
                move);
        return BreakpointsPage.of(
                threads.spend(question.size(), "cells", how -> Breakpoints.run(edited, question, how)), edited);
    }

    private static int levelIn(String typed) {
        return (int) VariedValue.numberWithin(
                "--levels", typed, new Shape.Numeric(true, Quantity.NUMBER, 1, Placement.HIGHEST_LEVEL));
    }
}
