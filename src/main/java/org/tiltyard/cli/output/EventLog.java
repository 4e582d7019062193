package org.tiltyard.cli.output;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.io.json.JsonLayout;
import org.tiltyard.pack.playback.Playback;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.schema.text.Numbers;

/**
 * Prints a match's events without holding them, since a long match has millions. The JSON starts with the outcome, and the
 * text needs its columns' widths, so the match is played once to learn those and again to print.
 */
public final class EventLog {
    private static final List<String> HEADER = List.of("Time", "Event", "Source", "Target", "Damage", "Detail");
    private static final String EVENT_INDENT = "    ";

    private final Replay replay;
    private final Output output;
    private final TextTable.Columns columns = new TextTable.Columns();
    private boolean printedAny;

    public EventLog(Replay replay, Output output) {
        this.replay = replay;
        this.output = output;
        columns.fit(HEADER);
    }

    /** Hears each event of the first playing. */
    public void measure(Event event) {
        if (!output.isJson()) {
            columns.fit(cellsOf(event));
        }
    }

    /** Prints the outcome's object, with the events as its last key. */
    public void printJson(ObjectNode outcome) {
        String whole = JsonLayout.of(outcome, "");
        output.part(whole.substring(0, whole.lastIndexOf('\n')) + ",\n  \"events\": [");
        playAgain(event -> {
            output.part((printedAny ? ",\n" : "\n") + EVENT_INDENT + JsonLayout.of(asJson(event), EVENT_INDENT));
            printedAny = true;
        });
        output.part((printedAny ? "\n  " : "") + "]\n}" + System.lineSeparator());
    }

    public void printText(String outcome) {
        output.part(columns.line(HEADER) + "\n");
        playAgain(event -> output.part(columns.line(cellsOf(event)) + "\n"));
        output.part("\n" + outcome + System.lineSeparator());
    }

    private void playAgain(Consumer<Event> listener) {
        Playback playback = new Playback(replay);
        playback.match().world().events().onEvent(listener);
        playback.playTo(Long.MAX_VALUE);
    }

    private static JsonNode asJson(Event event) {
        ObjectNode json = Output.object()
                .put("time", event.time())
                .put("type", event.type().name())
                .put("source", event.source().name())
                .put("target", event.target().name())
                .put("damage", event.damage())
                .put("absorbed", event.absorbed())
                .put("detail", event.detail())
                .put("amount", event.amount());
        return event.crit() ? json.put("crit", true) : json;
    }

    private static List<String> cellsOf(Event event) {
        return List.of(
                Numbers.fixed(event.time(), 3),
                event.type().name(),
                event.source().name(),
                event.target().equals(event.source()) ? "" : event.target().name(),
                event.type().equals(EventType.HIT) ? Numbers.rounded(event.damage(), 2) : "",
                event.detail());
    }
}
