package org.tiltyard.ui.shell;

import java.util.concurrent.Executor;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.ui.model.charts.TileFigures;
import org.tiltyard.ui.model.charts.TimeCursor;
import org.tiltyard.ui.model.damage.RulePreview;
import org.tiltyard.ui.model.draft.DiskWatch;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Pins;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.Forecast;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.model.fight.SharedMatches;
import org.tiltyard.ui.model.replay.Replays;
import org.tiltyard.ui.model.response.NumberFocus;
import org.tiltyard.ui.model.response.ResponseCurve;

/** Builds the models of one window. Only the shell knows this list, and it hands each view the models that it uses. */
public record Models(
        Draft draft,
        DiskWatch disk,
        ScenarioSelection scenarios,
        FightPlayer fightPlayer,
        SharedMatches sharedMatches,
        Forecast forecast,
        Selection selection,
        ValueEditor valueEditor,
        Pins pins,
        NumberFocus numberFocus,
        ResponseCurve response,
        RulePreview rulePreview,
        TimeCursor timeCursor,
        TileFigures tileFigures,
        Replays replays) {
    /** @param window runs things on the window's thread */
    public static Models of(PackFolder pack, int forecastMatches, Executor window) {
        Draft draft = new Draft(pack);
        ScenarioSelection scenarios = new ScenarioSelection(draft);
        FightPlayer fightPlayer = new FightPlayer(scenarios, window);
        draft.onOpen(fightPlayer::playAlone);
        Selection selection = new Selection(draft, scenarios, fightPlayer);
        ValueEditor valueEditor = new ValueEditor(draft, scenarios, selection);
        SharedMatches shared = new SharedMatches();
        Forecast forecast = new Forecast(scenarios, shared, forecastMatches, window);
        NumberFocus focus = new NumberFocus(draft);
        return new Models(
                draft,
                new DiskWatch(draft, window),
                scenarios,
                fightPlayer,
                shared,
                forecast,
                selection,
                valueEditor,
                new Pins(draft),
                focus,
                new ResponseCurve(focus, scenarios, valueEditor, shared, forecast, forecastMatches, window),
                new RulePreview(scenarios, selection, window),
                new TimeCursor(scenarios, fightPlayer),
                new TileFigures(scenarios, forecast),
                new Replays(scenarios, fightPlayer, selection));
    }

    /** Stops all background work. */
    public void close() {
        fightPlayer.close();
        forecast.close();
        response.close();
        rulePreview.close();
        disk.close();
    }
}
