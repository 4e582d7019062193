package org.tiltyard.ui.lab.forms;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.tiltyard.lab.batch.Checkpoints;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.exploit.SearchLimits;
import org.tiltyard.lab.report.pages.CheckPage;
import org.tiltyard.lab.studies.Check;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.model.fight.SideB;

public final class CheckForm implements Study {
    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final Selection selection;
    private final TextField matches = Fields.text("lab-matches", "Matches", "", 7);

    public CheckForm(Draft draft, ScenarioSelection scenarios, Selection selection) {
        this.draft = draft;
        this.scenarios = scenarios;
        this.selection = selection;
        matches.setPromptText("until decided");
    }

    @Override
    public String name() {
        return "Targets";
    }

    @Override
    public String purpose() {
        return "Holds B to the pack's targets, as \"tiltyard check\" does for a game's CI. With no number of matches, it plays until each is decided, up to "
                + Numbers.count(Checkpoints.USUAL.most()) + ".";
    }

    @Override
    public List<Node> fields() {
        return List.of(Fields.labelled("Matches", matches), TargetForm.button(draft, scenarios, selection));
    }

    @Override
    public Supplier<Job> prepare() {
        SideB b = scenarios.sideB();
        Pack pack = b.pack();
        BestPlay search = new BestPlay(SearchLimits.BEST_PLAY, Fields.SEED);
        Checkpoints checkpoints =
                matches.getText().isBlank() ? Checkpoints.USUAL : Checkpoints.only(Fields.matchesIn(matches));

        return () -> new Job(
                checkpoints.count() > 1 ? 0 : Check.stepsIn(pack, checkpoints.most(), SearchLimits.BEST_PLAY),
                runOptions -> Done.of(CheckPage.of(Check.run(pack, b::in, search, checkpoints, runOptions))));
    }
}
