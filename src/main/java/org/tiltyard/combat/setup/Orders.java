package org.tiltyard.combat.setup;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Names;

/**
 * What a scenario tells one unit, beyond where to stand.
 *
 * @param path the scenario's entry, for naming it in a problem
 * @param skill set where a general bot is to play it
 * @param script null for a unit that thinks for itself
 * @param banned ids of moves, stances or abilities that it may not use
 */
public record Orders(
        ValuePath path,
        @Nullable String stance,
        @Nullable String bot,
        @Nullable Skill skill,
        @Nullable List<Press> script,
        List<String> banned) {
    public static final Orders NONE = new Orders(ValuePath.of(), null, null, null, null, List.of());

    /**
     * A problem for each stance, bot, skill or script given to a unit that takes none.
     *
     * @param unit its kind, to start a sentence: "A troop"
     */
    public List<Problem> refuseControl(String unit) {
        return refuse(unit, script != null);
    }

    /** The same, for a unit that can follow a script. */
    public List<Problem> refuseAllButAScript(String unit) {
        return refuse(unit, false);
    }

    private List<Problem> refuse(String unit, boolean theScript) {
        return Stream.of(
                        stance == null ? "" : "stance",
                        bot == null ? "" : "bot",
                        skill == null ? "" : "skill",
                        theScript ? "script" : "")
                .filter(field -> !field.isEmpty())
                .map(field -> Problem.error(
                        path.child(field).toString(), unit + " fights by itself, and takes no " + field + "."))
                .toList();
    }

    /** A problem for each ban that names nothing. */
    public List<Problem> unknownBans(String kind, List<String> known) {
        return IntStream.range(0, banned.size())
                .filter(index -> !known.contains(banned.get(index)))
                .mapToObj(index -> Problem.error(
                        path.child("banned").element(index).toString(),
                        "There is no " + kind + " \"" + banned.get(index) + "\". "
                                + Names.hint(banned.get(index), known)))
                .toList();
    }
}
