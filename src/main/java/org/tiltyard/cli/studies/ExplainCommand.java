package org.tiltyard.cli.studies;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.options.LevelOption;
import org.tiltyard.cli.options.PackOptions;
import org.tiltyard.cli.output.ExplanationOutput;
import org.tiltyard.cli.output.Output;
import org.tiltyard.combat.damage.DamageTrial;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.odds.Effort;
import org.tiltyard.combat.odds.Encounter;
import org.tiltyard.combat.odds.Explanation;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Names;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Work one attack out step by step, with its odds and no fight.",
        footer = {"  tiltyard explain swordsman archer", "  tiltyard explain hero captain --move heavy --target-level 3"
        })
public final class ExplainCommand implements Runnable {
    private static final Shape.Numeric DISTANCES = new Shape.Numeric(false, Quantity.METERS, 0, DamageTrial.FURTHEST);

    @Parameters(index = "0", paramLabel = "UNIT", description = "The fighter or troop that attacks.")
    private String unit;

    @Parameters(index = "1", paramLabel = "TARGET", description = "The unit that stands and takes it.")
    private String target;

    @Option(
            names = "--move",
            paramLabel = "ID",
            description =
                    "One of a fighter's moves, or a troop's charge, dash or ranged ability. Default: its first attack.")
    private @Nullable String move;

    @Option(names = "--level", paramLabel = "N", defaultValue = "1", description = "The attacker's level. Default: 1.")
    private int level;

    @Option(
            names = "--target-level",
            paramLabel = "N",
            defaultValue = "1",
            description = "The target's level. Default: 1.")
    private int targetLevel;

    @Option(
            names = "--distance",
            paramLabel = "METERS",
            description = "From centre to centre. Default: as far as the attack reaches.")
    private @Nullable Double distance;

    @Option(
            names = "--scenario",
            paramLabel = "ID",
            description = "Use this scenario's damage rule, clock and changed values.")
    private @Nullable String scenario;

    @Mixin
    private PackOptions pack;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Explanation explanation;
        try {
            explanation = Explanation.of(encounter(), Effort.THOROUGH);
        } catch (BadInput refusal) {
            throw refusal.map(pack.stored().source()::locate);
        }
        output.result(() -> ExplanationOutput.json(explanation), () -> ExplanationOutput.text(explanation));
    }

    private Encounter encounter() {
        Matchup setting = scenario == null
                ? Matchup.of(pack.edited().with(Duels.emptyArena()), Duels.ID, Variant.NONE)
                : pack.matchupOf(scenario);
        Pack edited = setting.rules();
        Rulebook rules = setting.setup().rules();
        UnitSpec attacker = rules.atLevel(LevelOption.checked("--level", level)).spec(Duels.unitNamed(edited, unit));
        UnitSpec victim = rules.atLevel(LevelOption.checked("--target-level", targetLevel))
                .spec(Duels.unitNamed(edited, target));
        if (rules.actsInTurns(victim)) {
            throw BadInput.of(target, "This unit acts in turns, so no fighter or troop can attack it.");
        }
        Encounter encounter = Encounter.of(attackOf(attacker, rules), victim, rules.clock());
        if (distance != null && !DISTANCES.admits(distance)) {
            throw BadInput.of("--distance", "Expected " + DISTANCES.expected() + ".");
        }
        return distance == null ? encounter : encounter.from(distance);
    }

    private RepeatedAttack attackOf(UnitSpec attacker, Rulebook rules) {
        List<RepeatedAttack> attacks = rules.attacksOf(attacker);
        if (attacks.isEmpty()) {
            throw BadInput.of(
                    unit,
                    "This unit has no attack to explain. That takes a fighter with a move, or a troop with damage. Mana attacks and gunfights have arithmetic of their own.");
        }
        return attacks.stream()
                .filter(attack -> move == null || attack.name().equals(move))
                .findFirst()
                .orElseThrow(() -> BadInput.of(
                        "--move",
                        attacker.title() + " has no attack \"" + move + "\". "
                                + Names.hint(
                                        String.valueOf(move),
                                        attacks.stream()
                                                .map(RepeatedAttack::name)
                                                .toList())));
    }
}
