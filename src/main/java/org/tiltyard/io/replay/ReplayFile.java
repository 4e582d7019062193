package org.tiltyard.io.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.json.JsonDocument;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.playback.Input;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.pack.playback.RowsInUse;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Shape;

/** Reads and writes a {@link Recording} as one JSON file, which is the same for every style. */
public final class ReplayFile {
    public static final String SUFFIX = ".replay";
    private static final int FORMAT = 2;

    record Stored(
            @Field(help = "The version of the file format.", min = 1, required = true)
            int format,

            @Field(help = "The seed, as text: it may be too large for a JSON number.", required = true)
            String seed,

            @Field(help = "The last tick played.", required = true)
            int tick,

            @Field(help = "The match's checksum at that tick.", required = true)
            String checksum,

            @Field(help = "What the fight began under.", required = true)
            Rules rules,

            @Field(help = "Presses and live edits, in order.", required = true)
            List<Timed> inputs,

            @Field(help = "The rows that the fight uses, each by its path.")
            Variant rows,

            @Field(help = "In format 1, the XML file that was opened without its folder, if one was.")
            String alone,

            @Field(help = "In format 1, the whole pack.") List<PackFile> files)
            implements Checked {
        @Override
        public void check(Findings findings) {
            for (int place = 1; place < inputs.size(); place++) {
                if (inputs.get(place).tick() < inputs.get(place - 1).tick()) {
                    findings.error("inputs." + (place + 1) + ".tick", "Expected the inputs in order of their ticks.");
                }
            }
        }
    }

    record Rules(
            @Field(help = "The scenario's id.", required = true)
            String scenario,

            @Field(help = "How the saved pack differed from the stored rows, as after a later save.")
            Variant saved,

            @Field(help = "The unsaved changes.") Variant variant) {}

    record PackFile(
            @Field(help = "Its name in the pack.", required = true)
            String name,

            @Field(help = "Its bytes.", required = true) String base64) {}

    sealed interface Timed {
        int tick();
    }

    record Pressed(
            @Field(help = "The tick that it comes before.", required = true)
            int tick,

            @Field(help = "The unit's place in the match, from 0.", required = true)
            int unit,

            @Field(help = "The command.", required = true) String press,

            @Field(help = "When the press says that it was made.", required = true)
            double at,

            @Field(help = "How long it is held.", required = true)
            double hold,

            @Field(help = "The stick's lean to the east.", min = -1e9, required = true)
            double x,

            @Field(help = "The stick's lean to the south.", min = -1e9, required = true)
            double y)
            implements Timed {}

    record Edited(
            @Field(help = "The tick that it comes before.", required = true)
            int tick,

            @Field(help = "The rules from then on.", required = true)
            Rules rules)
            implements Timed {}

    private ReplayFile() {}

    /** Whether a file's name says that it is a replay. */
    public static boolean isNamed(String name) {
        return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.replay(\\.json)?");
    }

    /**
     * It holds only the rows that the fight uses, since a replay is made to be passed on.
     *
     * @throws BadInput when the file would be too large to read again
     */
    public static byte[] bytesOf(Recording recording) {
        Replay replay = recording.replay();
        RowsInUse used = RowsInUse.of(replay);
        Variant rows = used.from(replay.matchup().pack());
        Pack pack = packOf(rows);
        ObjectNode tree = JsonNodeFactory.instance
                .objectNode()
                .put("format", FORMAT)
                .put("seed", Long.toString(replay.seed()))
                .put("tick", recording.tick())
                .put("checksum", recording.checksum());
        tree.set("rules", treeOf(replay.matchup(), pack, used));
        tree.putArray("inputs")
                .addAll(replay.inputs().stream()
                        .map(input -> treeOf(input, pack, used))
                        .toList());
        tree.set("rows", rows.toJson());
        byte[] bytes = (tree.toPrettyString() + "\n").getBytes(UTF_8);
        if (bytes.length > Disk.MOST_BYTES) {
            throw BadInput.of("The replay would be larger than the limit of " + Disk.MOST_MEGABYTES + " MB.");
        }
        return bytes;
    }

    /** @throws BadInput when the file is damaged, or of a newer format */
    public static Recording read(Path file) {
        JsonDocument document = JsonDocument.parse(file.toString(), Disk.read(file));
        JsonNode format = document.tree().path("format");
        if (format.asDouble() > FORMAT) {
            throw BadInput.of("This replay has format " + format + ", and this Tiltyard reads up to format " + FORMAT
                            + ". Open it with a newer Tiltyard.")
                    .at(file.toString());
        }
        Stored stored;
        try {
            stored = Binder.record(document.tree(), Stored.class, ValuePath.of());
        } catch (BadInput refusal) {
            throw refusal.map(problem ->
                    problem.at(document.placeOf(ValuePath.parse(problem.path()).steps())));
        }
        try {
            return recordingOf(stored);
        } catch (BadInput refusal) {
            throw refusal.map(
                    problem -> problem.at(file + (problem.place().isEmpty() ? "" : ", in its " + problem.place())));
        }
    }

    private static Recording recordingOf(Stored stored) {
        Pack pack = stored.format() == 1 ? packInFiles(stored) : packOf(stored.rows());
        Matchup first = matchupOf(stored.rules(), pack);
        List<Input> inputs = stored.inputs().stream()
                .map(input -> inputOf(input, first, pack))
                .toList();
        return new Recording(new Replay(first, seedOf(stored.seed()), inputs), stored.tick(), stored.checksum());
    }

    private static Pack packOf(Variant rows) {
        return Pack.of("", rows.changes());
    }

    private static Pack packInFiles(Stored stored) {
        Map<String, byte[]> files = new HashMap<>();
        stored.files().forEach(file -> files.put(file.name(), decode(file)));
        PackSource source = stored.alone().isEmpty()
                ? PackSource.read(FileSet.of(files))
                : PackSource.readAlone(FileSet.of(files), stored.alone());
        return source.pack();
    }

    private static Input inputOf(Timed input, Matchup first, Pack pack) {
        if (input instanceof Pressed pressed) {
            return new Input.Pressed(
                    pressed.tick(),
                    pressed.unit(),
                    new Press(pressed.at(), pressed.press(), pressed.hold(), pressed.x(), pressed.y()));
        }
        Matchup edited = matchupOf(((Edited) input).rules(), pack);
        if (!edited.setup().hasStructureOf(first.setup())) {
            throw BadInput.of(
                    "inputs",
                    "The edit at tick " + input.tick() + " changes who fights or where, which no live edit can.");
        }
        return new Input.Edited(input.tick(), edited);
    }

    private static Matchup matchupOf(Rules rules, Pack pack) {
        return Matchup.of(pack.with(rules.saved()), rules.scenario(), rules.variant());
    }

    private static long seedOf(String text) {
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException notANumber) {
            throw BadInput.of("seed", "Expected a whole number, but found \"" + text + "\".");
        }
    }

    private static byte[] decode(PackFile file) {
        try {
            return Base64.getDecoder().decode(file.base64().strip());
        } catch (IllegalArgumentException garbled) {
            throw BadInput.of("This file is garbled: it is not Base64.").at(file.name());
        }
    }

    private static JsonNode treeOf(Input input, Pack pack, RowsInUse used) {
        ObjectNode tree = JsonNodeFactory.instance
                .objectNode()
                .put(Shape.OneOf.TYPE, input instanceof Input.Pressed ? "pressed" : "edited")
                .put("tick", input.tick());
        if (input instanceof Input.Pressed pressed) {
            Press press = pressed.press();
            return tree.put("unit", pressed.unit())
                    .put("press", press.press())
                    .put("at", press.at())
                    .put("hold", press.hold())
                    .put("x", press.x())
                    .put("y", press.y());
        }
        return tree.set("rules", treeOf(((Input.Edited) input).matchup(), pack, used));
    }

    private static JsonNode treeOf(Matchup matchup, Pack pack, RowsInUse used) {
        ObjectNode tree = JsonNodeFactory.instance.objectNode().put("scenario", matchup.scenarioId());
        tree.set(
                "saved",
                Difference.variant(pack, packOf(used.from(matchup.pack()))).toJson());
        return tree.set("variant", used.from(matchup.variant()).toJson());
    }
}
