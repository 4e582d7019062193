package org.tiltyard.io.sources;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tiltyard.io.sources.mapping.MappedField;
import org.tiltyard.io.store.Transaction;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.TypedText;

/**
 * Writes changed values into a game's files as they are on disk now. It reads the new texts back before any is saved, and
 * refuses them unless they give the new values and leave every other one as it was.
 */
public final class LinkedSave {
    private final Sources sources;
    private final Pack pack;
    private final GameFiles game;
    private final LinkedValues onDisk;

    /** The changed rows, with the values that they must have afterwards. */
    private final Map<ValuePath, LinkedRow> wanted = new LinkedHashMap<>();

    /**
     * @param sources those of the pack on disk, which name the only files that may change
     * @param pack declares the stats
     */
    public LinkedSave(Sources sources, Pack pack, GameFiles game) {
        this.sources = sources;
        this.pack = pack;
        this.game = game;
        onDisk = LinkedValues.read(sources, pack, game);
    }

    /** @throws BadInput when a value has changed on disk, or its file cannot hold the new one */
    public void addTo(Transaction transaction, Path folder, LinkedValues before, LinkedValues after) {
        BadInput.throwIfAny(onDisk.problems());
        after.rows().forEach((path, row) -> want(path, before.rows().getOrDefault(path, row), row));
        write();
        verify();
        game.addTo(transaction, folder);
    }

    private void want(ValuePath path, LinkedRow before, LinkedRow after) {
        if (after.hasValuesOf(before)) {
            return;
        }
        LinkedRow now = onDisk.rows().get(path);
        if (now == null
                || !now.link().mapped().equals(after.link().mapped())
                || !now.link().mapped().equals(before.link().mapped())) {
            throw BadInput.of(path.toString(), Transaction.CHANGED).at(after.place());
        }
        List<JsonNode> values = new ArrayList<>(now.values());
        for (int field = 0; field < values.size(); field++) {
            JsonNode value = after.values().get(field);
            JsonNode old = before.values().get(field);
            if (!MappedField.isSame(value, old)) {
                if (!MappedField.isSame(values.get(field), old) && !MappedField.isSame(values.get(field), value)) {
                    throw refusal(path, now, field, Transaction.CHANGED);
                }
                values.set(field, value);
            }
        }
        wanted.put(path, now.holding(values));
    }

    /** One source at a time, since several may share a file. */
    private void write() {
        Map<String, List<ValuePath>> bySource = wanted.keySet().stream()
                .collect(Collectors.groupingBy(
                        path -> requireNonNull(wanted.get(path)).link().source(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        bySource.forEach((name, paths) -> {
            SourceRows source = new SourceRows(sources, name, pack, game, new HashMap<>());
            for (ValuePath path : paths) {
                List<JsonNode> values = requireNonNull(wanted.get(path)).values();
                List<JsonNode> old = requireNonNull(onDisk.rows().get(path)).values();
                IntStream.range(0, values.size())
                        .filter(field -> source.rows().containsKey(path)
                                && !MappedField.isSame(values.get(field), old.get(field)))
                        .forEach(field -> source.write(path, field, values.get(field), this::keyOf));
            }
            source.flush(game);
        });
    }

    private Optional<String> keyOf(ValuePath row) {
        return Optional.ofNullable(onDisk.rows().get(row)).map(LinkedRow::key);
    }

    private void verify() {
        LinkedValues written = LinkedValues.read(sources, pack, game);
        BadInput.throwIfAny(written.problems());
        onDisk.rows().forEach((path, old) -> {
            LinkedRow row = written.rows().get(path);
            if (row == null) {
                String cause = written.forPack()
                        .leftOut()
                        .getOrDefault(path, "Its key would change, and rows are renamed in the game's own tools.");
                throw BadInput.of(
                                path.toString(),
                                "This row could not be read after the save, so nothing was saved. " + cause)
                        .at(old.place());
            }
            List<JsonNode> values = wanted.getOrDefault(path, old).values();
            for (int field = 0; field < values.size(); field++) {
                if (!MappedField.isSame(row.values().get(field), values.get(field))) {
                    boolean isShared = MappedField.isSame(old.values().get(field), values.get(field));
                    throw refusal(
                            path,
                            old,
                            field,
                            "The save would make this "
                                    + TypedText.show(row.values().get(field)) + " and not "
                                    + TypedText.show(values.get(field)) + ", so nothing was saved."
                                    + (isShared
                                            ? " In the game's file it is the same value as one that was changed. Change both, or part them there."
                                            : ""));
                }
            }
        });
    }

    private static BadInput refusal(ValuePath path, LinkedRow row, int field, String message) {
        return BadInput.of(path + "." + row.link().mapped().get(field), message)
                .at(row.places().get(field));
    }
}
