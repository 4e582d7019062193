package org.tiltyard.ui.lab;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.tiltyard.lab.results.TuningPage;
import org.tiltyard.lab.studies.Bench;
import org.tiltyard.lab.studies.Goal;
import org.tiltyard.lab.studies.Knob;
import org.tiltyard.lab.studies.Tuning;
import org.tiltyard.pack.Matchup;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.widgets.Widgets;

final class TuneForm implements Study {
    private static final int LINES = 3;
    /** Enough to confirm a rate to under 2 points, since a tuning confirms on eight times as many. */
    private static final int USUAL_MATCHES = 400;

    private final Session session;
    private final List<KnobFields> knobs;
    private final List<GoalFields> goals;
    private final TextField matches = Fields.matches(USUAL_MATCHES);

    TuneForm(Session session) {
        this.session = session;
        knobs = IntStream.rangeClosed(1, LINES)
                .mapToObj(line -> new KnobFields("knob-" + line, session))
                .toList();
        goals = IntStream.rangeClosed(1, LINES)
                .mapToObj(line -> new GoalFields("goal-" + line, session))
                .toList();
    }

    @Override
    public String name() {
        return "Tune";
    }

    @Override
    public String purpose() {
        return "Finds the smallest change to the values on the left that meets the targets on the right, confirms it on fresh seeds, and makes it B. Leave spare lines empty.";
    }

    @Override
    public List<Node> fields() {
        VBox lines = new VBox(3);
        IntStream.range(0, LINES)
                .forEach(line -> lines.getChildren()
                        .add(Widgets.row(
                                knobs.get(line).withoutStep(line == 0 ? "Move" : "and"),
                                goals.get(line).node(line == 0 ? "to get" : "and"))));
        lines.setId("tune-lines");
        return List.of(Fields.labelled("Matches", matches), lines);
    }

    @Override
    public void suggest() {
        knobs.get(0).suggest();
    }

    @Override
    public Job prepare() {
        Matchup b = session.sides().get().b();
        List<Knob> moving = knobs.stream()
                .filter(KnobFields::isUsed)
                .map(knob -> knob.knob(b))
                .toList();
        List<Goal> wanted =
                goals.stream().filter(GoalFields::isUsed).map(GoalFields::goal).toList();
        int count = Fields.matchesIn(matches);
        return new Job(0, effort -> {
            Tuning tuning = Tuning.run(b, moving, wanted, new Bench(Fields.SEED, count, effort));
            return new Done(TuningPage.of(tuning), () -> session.draft().edit(tuning.values()));
        });
    }
}
