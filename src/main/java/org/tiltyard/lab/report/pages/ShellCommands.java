package org.tiltyard.lab.report.pages;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.studies.CompareStudy;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.Value;

/** The commands that play a study again. */
public final class ShellCommands {
    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\p{L}\\w./:=,+-]+");

    /** What else a folder's name often has, with the single backslashes of a Windows path. */
    private static final Pattern SAFE_IN_DOUBLE_QUOTES =
            Pattern.compile("(?!.*\\\\(\\\\|$))[\\p{L}\\w./:=,+ ~()&'\\\\-]+");

    private ShellCommands() {}

    /** As it would be typed into a POSIX shell. */
    public static String command(List<String> arguments) {
        return "tiltyard " + arguments.stream().map(ShellCommands::quoted).collect(joining(" "));
    }

    /**
     * The arguments that name a fight from beside its pack, with its changes.
     *
     * @param folder the pack's; null for the usual one
     */
    public static List<String> argumentsOf(Matchup fight, @Nullable Path folder) {
        List<String> arguments = scenarioAndPack(fight, folder);
        withItsDuel(fight, fight.variant())
                .changes()
                .forEach((path, value) -> Collections.addAll(arguments, "--set", path + "=" + TypedText.show(value)));
        return arguments;
    }

    private static List<String> scenarioAndPack(Matchup fight, @Nullable Path folder) {
        List<String> arguments = new ArrayList<>();
        if (fight.scenarioId().equals(Duels.ID)) {
            Stream.of(Team.values())
                    .forEach(team -> fight.scenario()
                            .side(team)
                            .forEach(placement ->
                                    Collections.addAll(arguments, "--" + Names.of(team), placement.unit())));
        } else {
            arguments.add(fight.scenarioId());
        }
        Optional.ofNullable(folder)
                .map(pack -> pack.toAbsolutePath().normalize().getFileName())
                .ifPresent(name -> Collections.addAll(arguments, "--pack", name.toString()));
        return arguments;
    }

    /**
     * The arguments that run a study again from beside its pack. They spell out A's values too, so that they still hold once B is saved.
     *
     * @param folder the pack's; null for the shipped one
     */
    public static List<String> argumentsFor(CompareStudy study, @Nullable Path folder) {
        List<String> arguments = new ArrayList<>(List.of("report"));
        Matchup a = study.a().matchup();
        arguments.addAll(scenarioAndPack(a, folder));
        if (!study.b().matchup().scenarioId().equals(a.scenarioId())) {
            Collections.addAll(arguments, "--b-scenario", study.b().matchup().scenarioId());
        }
        withItsDuel(a, valuesOfA(study))
                .changes()
                .forEach((path, value) -> Collections.addAll(arguments, "--set-a", path + "=" + TypedText.show(value)));
        withItsDuel(study.b().matchup(), study.b().matchup().variant())
                .changes()
                .forEach((path, value) -> Collections.addAll(arguments, "--set", path + "=" + TypedText.show(value)));
        Collections.addAll(
                arguments,
                "--matches",
                "" + study.comparison().a().matches(),
                "--seed",
                "" + study.seed(),
                "--out",
                "report.html");
        arguments.addAll(study.byBot().isEmpty() ? List.of() : List.of("--by-bot"));
        arguments.addAll(study.bestPlay().isEmpty() ? List.of() : List.of("--best-play"));
        return arguments;
    }

    /** {@code --blue} and {@code --red} give only the plainest duel. Any other, such as one of armies, is spelt out. */
    private static Variant withItsDuel(Matchup fight, Variant changes) {
        ValuePath path = Scenario.TABLE.path(Duels.ID);
        if (!fight.scenarioId().equals(Duels.ID) || !fight.pack().has(path)) {
            return changes;
        }
        Value staged = fight.pack().cursor(path).get();
        Value plainest = Duels.scenario(fight.rules(), unitsOf(fight, Team.BLUE), unitsOf(fight, Team.RED));
        return staged.equals(plainest) ? changes : staged.at(path).then(changes);
    }

    private static List<ValuePath> unitsOf(Matchup fight, Team team) {
        return fight.scenario().side(team).stream()
                .map(placement -> ValuePath.parse(placement.unit()))
                .toList();
    }

    private static Variant valuesOfA(CompareStudy study) {
        Matchup a = study.a().matchup();
        Map<ValuePath, JsonNode> before = new LinkedHashMap<>();
        study.changes().stream()
                .filter(change -> a.pack().has(change.path().row()))
                .forEach(change -> before.put(change.path(), change.before()));
        return new Variant(before).then(a.variant());
    }

    /** Double quotes are preferred, since the Command Prompt takes no others. */
    private static String quoted(String argument) {
        if (SAFE_IN_A_SHELL.matcher(argument).matches()) {
            return argument;
        }
        return SAFE_IN_DOUBLE_QUOTES.matcher(argument).matches()
                ? '"' + argument + '"'
                : "'" + argument.replace("'", "'\\''") + "'";
    }
}
