package org.tiltyard.io.sources.proposal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.files.Glob;
import org.tiltyard.io.sources.DataFormats;
import org.tiltyard.io.sources.GameFiles;
import org.tiltyard.io.sources.Source;
import org.tiltyard.io.sources.Sources;
import org.tiltyard.io.sources.data.DataFile;
import org.tiltyard.io.sources.data.RowQuery;
import org.tiltyard.pack.linked.RowTrees;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;

/**
 * A source that has been proposed for some files, with all that a designer should check.
 *
 * @param stats the declarations that it needs and the pack lacks
 * @param doubts the guesses that may be wrong, each with a remedy
 * @param addresses what a field or the key could come from
 * @param rowPlaces what the source's rows could be
 * @param offered stats that are not linked and may be wanted, each with the address that it would come from
 */
public record Proposal(
        Source source,
        Variant stats,
        List<String> doubts,
        List<String> addresses,
        List<String> rowPlaces,
        Map<String, String> offered) {
    private static final int MOST_FILES_SURVEYED = 2000;

    /**
     * @param folder the pack's, which need not exist yet
     * @throws BadInput when the files cannot be read, or lack what the request names
     */
    public static Proposal of(LinkRequest request, Path folder, Pack pack, GameFiles game) {
        if (!Source.tables().contains(request.table())) {
            throw BadInput.of(
                    request.table().name(),
                    "No source can feed this table. "
                            + Names.hint(
                                    "",
                                    Source.tables().stream().map(Table::name).toList()));
        }
        if (Glob.matching(Path.of(""), request.pattern()).isEmpty()) {
            throw BadInput.of("There is no such file.").at(request.pattern());
        }
        String pattern = Sources.relative(Path.of(""), request.pattern(), folder);
        List<String> names = game.named(pattern);
        List<DataFile> files = opened(names, request.encoding(), game);
        String rows = Optional.ofNullable(request.rows())
                .or(() -> RowGuess.rows(files, request.key()))
                .orElse(null);
        Survey survey = new Survey(files, new RowQuery(rows, request.key(), List.of()));
        List<String> key = request.key().isEmpty() ? RowGuess.key(survey) : request.key();
        survey.keepOnly(row ->
                key.isEmpty() || key.stream().anyMatch(part -> !row.find(part).isBlank()));
        FieldGuess fields = new FieldGuess(survey, request, key, pack, DataFormats.omitsDefaults(names.get(0)));
        if (fields.mappings().isEmpty()) {
            throw BadInput.of(
                            survey.size() == 0
                                    ? "There are no rows in it."
                                    : "No number was found in its rows. Say where the rows are, or which value is which field. If a row of titles stands above the header, name the key's column (in a command, --key).")
                    .at(request.pattern());
        }
        return new Proposal(
                new Source(
                        pattern,
                        request.table().name(),
                        rows,
                        key,
                        fields.mappings(),
                        Variant.NONE,
                        request.encoding()),
                fields.stats(),
                Stream.concat(fields.doubts().stream(), files.get(0).caveat().stream())
                        .toList(),
                survey.addresses().stream().map(Address::text).toList(),
                files.get(0).rowPlaces(),
                fields.classes());
    }

    /** The fields of its table that a fight cannot do without, whether or not they were recognised. */
    public List<String> mainFields() {
        return RowTrees.slotsOf(Tables.named(source.table()).shape())
                .filter(slot -> UsualNames.isMain(slot.name()) && slot.shape().is(Shape.Numeric.class))
                .map(Slot::name)
                .toList();
    }

    /** A file that is broken is reported with the rows that are left out, unless all are. */
    private static List<DataFile> opened(List<String> names, @Nullable String encoding, GameFiles game) {
        List<DataFile> files = new ArrayList<>();
        List<BadInput> refusals = new ArrayList<>();
        for (String name : names.subList(0, Math.min(names.size(), MOST_FILES_SURVEYED))) {
            try {
                files.add(game.open(name, encoding));
            } catch (BadInput refusal) {
                refusals.add(refusal);
            }
        }
        if (files.isEmpty()) {
            throw refusals.get(0);
        }
        return files;
    }
}
