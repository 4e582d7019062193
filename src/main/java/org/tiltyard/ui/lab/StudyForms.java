package org.tiltyard.ui.lab;

import java.util.List;
import org.tiltyard.lab.report.pages.FairnessPage;
import org.tiltyard.lab.report.play.WhyPage;
import org.tiltyard.lab.studies.Fairness;
import org.tiltyard.lab.why.Why;
import org.tiltyard.ui.lab.forms.BatchForm;
import org.tiltyard.ui.lab.forms.CheckForm;
import org.tiltyard.ui.lab.forms.CompareForm;
import org.tiltyard.ui.lab.forms.MatchCountForm;
import org.tiltyard.ui.lab.forms.MatrixForm;
import org.tiltyard.ui.lab.forms.SensitivityForm;
import org.tiltyard.ui.lab.forms.Study;
import org.tiltyard.ui.lab.forms.SweepForm;
import org.tiltyard.ui.lab.forms.TuneForm;
import org.tiltyard.ui.lab.play.ArmyForm;
import org.tiltyard.ui.lab.play.AuditForm;
import org.tiltyard.ui.lab.play.BreakpointsForm;
import org.tiltyard.ui.lab.play.ExploitForm;
import org.tiltyard.ui.lab.play.RankForm;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;

/** The Lab's forms, in the order of its list. Some are named, since other parts of the window lead to them. */
record StudyForms(
        List<Study> all,
        AuditForm audit,
        CompareForm compare,
        SweepForm sweep,
        SensitivityForm sensitivity,
        MatrixForm matrix,
        TuneForm tune) {

    static StudyForms of(
            Draft draft,
            ScenarioSelection scenarios,
            FightPlayer fightPlayer,
            ValueEditor valueEditor,
            Selection selection) {
        AuditForm audit = new AuditForm(draft, scenarios);
        CompareForm compare = new CompareForm(draft, scenarios);
        SweepForm sweep = new SweepForm(draft, scenarios, selection);
        SensitivityForm sensitivity = new SensitivityForm(scenarios);
        MatrixForm matrix = new MatrixForm(draft, scenarios, fightPlayer);
        TuneForm tune = new TuneForm(draft, scenarios, valueEditor, selection);
        List<Study> all = List.of(
                new BatchForm(draft, scenarios, selection),
                compare,
                new MatchCountForm(
                        "Fairness",
                        "Plays B again with the sides swapped, and says how much of the result comes from position.",
                        scenarios,
                        (b, settings) -> FairnessPage.of(Fairness.run(b, settings))),
                sweep,
                sensitivity,
                matrix,
                new CheckForm(draft, scenarios, selection),
                tune,
                audit,
                new ExploitForm(draft, scenarios),
                new MatchCountForm(
                        "Why",
                        "Shows what each move did in the fights that blue won and in those that it lost, and what most separates the two.",
                        scenarios,
                        (b, settings) -> WhyPage.of(Why.run(b, settings))),
                new RankForm(draft, scenarios),
                new ArmyForm(draft, scenarios),
                new BreakpointsForm(draft, scenarios));
        return new StudyForms(all, audit, compare, sweep, sensitivity, matrix, tune);
    }
}
