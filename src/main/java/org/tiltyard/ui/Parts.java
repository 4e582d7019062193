package org.tiltyard.ui;

import java.util.List;
import org.tiltyard.ui.arena.Arenas;
import org.tiltyard.ui.arena.StylePainter;
import org.tiltyard.ui.arena.action.FighterPainter;
import org.tiltyard.ui.arena.gunfight.GunfighterPainter;
import org.tiltyard.ui.arena.mana.BeingPainter;
import org.tiltyard.ui.arena.troop.TroopPainter;
import org.tiltyard.ui.changes.ChangesPanel;
import org.tiltyard.ui.gunfight.GunfightPanel;
import org.tiltyard.ui.lab.LabPanel;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.panels.ChartsPanel;
import org.tiltyard.ui.panels.FramesPanel;
import org.tiltyard.ui.panels.LogPanel;
import org.tiltyard.ui.panels.ProblemsPanel;
import org.tiltyard.ui.scenario.ScenarioPanel;
import org.tiltyard.ui.tables.TablePanel;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.xml.XmlPanel;

/** Where a style's painter and a new tab are registered. */
final class Parts {
    private Parts() {}

    static List<StylePainter> painters() {
        return List.of(new FighterPainter(), new TroopPainter(), new BeingPainter(), new GunfighterPainter());
    }

    static List<Panel> panels(Session session, ViewOptions options, Arenas arenas) {
        return List.of(
                new ChartsPanel(session),
                new TablePanel(session),
                new ScenarioPanel(session, arenas),
                new ChangesPanel(session),
                new FramesPanel(session, options, arenas),
                new XmlPanel(session, options),
                new GunfightPanel(session, options),
                new LabPanel(session, options),
                new LogPanel(session.theatre()),
                new ProblemsPanel(session));
    }
}
