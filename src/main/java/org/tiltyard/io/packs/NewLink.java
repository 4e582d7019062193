package org.tiltyard.io.packs;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.json.JsonLayout;
import org.tiltyard.io.packs.text.PackFiles;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.sources.Source;
import org.tiltyard.io.sources.Sources;
import org.tiltyard.io.sources.mapping.MappedField;
import org.tiltyard.io.sources.proposal.LinkRequest;
import org.tiltyard.io.sources.proposal.Proposal;
import org.tiltyard.io.store.Transaction;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.linked.RowTrees;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.RowIds;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Names;

/** A proposed source, tried on a pack in memory. Nothing is written until it is saved. */
public final class NewLink {
    private final Path folder;
    private final String name;
    private final Proposal proposal;

    /** The pack's own files before and after, with {@code sources.json}. */
    private final Map<String, byte[]> before;

    private final Map<String, byte[]> after;
    private final PackSource linked;
    private final LinkSamples samples;
    private final Optional<String> scenario;

    private NewLink(Path folder, @Nullable String wantedName, LinkRequest request) {
        this.folder = folder;
        FileSet disk = FileSet.in(folder);
        Optional<PackSource> old = PackFiles.in(folder)
                .findAny()
                .map(any -> PackFolder.open(folder).source());
        PackSource base = old.orElseGet(() -> emptyPack(folder));
        Sources sources = base.linked().sources();
        Optional<String> earlier =
                earlierAmong(sources, request, folder).filter(found -> wantedName == null || found.equals(wantedName));
        if (wantedName != null) {
            refuseToReplace(sources.byName().get(wantedName), request, folder);
        }
        proposal = Proposal.of(
                earlier.map(found ->
                                request.keeping(requireNonNull(sources.byName().get(found))))
                        .orElse(request),
                folder,
                base.pack(),
                PackFiles.gameFilesIn(disk));
        name = wantedName != null ? wantedName : earlier.orElseGet(() -> freeNameAmong(sources));
        before = new TreeMap<>(old.map(PackSource::files).orElse(Map.of()));
        before.putAll(sources.files());
        after = new TreeMap<>(base.filesFor(base.pack().with(proposal.stats())));
        after.putAll(sources.with(name, keepingSet(sources.byName().get(name))).files());
        linked = PackSource.read(FileSet.of(new TreeMap<>(after)).over(disk));
        samples = new LinkSamples(linked, proposal.source(), rows());
        scenario = addFight();
    }

    /**
     * @param folder a pack's, or one in which to start a pack
     * @param name the source's; null for one made of the file's name
     * @throws BadInput when the files cannot be read, or the pack could not be opened with this source
     */
    public static NewLink of(Path folder, @Nullable String name, LinkRequest request) {
        return new NewLink(folder, name, request);
    }

    public String name() {
        return name;
    }

    public Proposal proposal() {
        return proposal;
    }

    /** The pack as it will be, but for the scenario that it gets. */
    public Pack pack() {
        return linked.pack();
    }

    /** The source's rows that can be read. */
    public List<ValuePath> rows() {
        return linked.linked().rows().entrySet().stream()
                .filter(row -> row.getValue().link().source().equals(name))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** How many rows or files of the table cannot be read. */
    public long rowsLeftOut() {
        return linked.linked().omissions().stream()
                .filter(omission ->
                        omission.row().table().equals(proposal.source().table()))
                .count();
    }

    /** The fields of the table that a value could be linked to. */
    public List<String> linkableFields() {
        return linkableIn(pack().shapeOf(Tables.named(proposal.source().table())), "")
                .distinct()
                .toList();
    }

    /** A fight between two of them, where they are units. */
    public Optional<String> scenario() {
        return scenario;
    }

    public LinkSamples samples() {
        return samples;
    }

    /** What the pack would warn of, such as the rows that are left out. */
    public List<Problem> warnings() {
        return linked.warnings();
    }

    /**
     * Writes the source, its stats and its fight, and returns the pack.
     *
     * @throws BadInput when no row can be read, or the pack has changed on disk meanwhile
     */
    public PackFolder save() {
        if (rows().isEmpty()) {
            throw BadInput.of(
                    (rowsLeftOut() == 0 ? "No row has a name" : "No row can be read") + ", so nothing was linked.");
        }
        try (Transaction transaction = Transaction.inPack(folder)) {
            after.forEach((file, bytes) -> {
                if (!Arrays.equals(bytes, before.get(file))) {
                    transaction.replace(PackSave.within(folder, file), before.get(file), bytes);
                }
            });
            transaction.commit();
        }
        return PackFolder.open(folder);
    }

    private static PackSource emptyPack(Path folder) {
        ObjectNode about = JsonNodeFactory.instance
                .objectNode()
                .put("format", Pack.FORMAT)
                .put("title", Names.spoken(String.valueOf(Disk.realPath(folder).getFileName())));
        return PackSource.read(FileSet.of(Map.of(PackSource.ABOUT, JsonLayout.file(about))));
    }

    private static Stream<String> linkableIn(Shape group, String prefix) {
        return RowTrees.slotsOf(group)
                .flatMap(slot -> MappedField.isSingle(slot.shape())
                        ? Stream.of(prefix + slot.name())
                        : linkableIn(slot.shape(), prefix + slot.name() + "."));
    }

    /** The name of the source that has these rows already, which linking them again revises. */
    private static Optional<String> earlierAmong(Sources sources, LinkRequest request, Path folder) {
        return sources.byName().entrySet().stream()
                .filter(old -> readsTheSame(old.getValue(), request, folder)
                        && (request.rows() == null
                                || request.rows().equals(old.getValue().rows())))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static boolean readsTheSame(Source old, LinkRequest request, Path folder) {
        return old.pattern().equals(Sources.relative(Path.of(""), request.pattern(), folder))
                && old.table().equals(request.table().name());
    }

    private static void refuseToReplace(@Nullable Source named, LinkRequest request, Path folder) {
        if (named != null && !readsTheSame(named, request, folder)) {
            throw BadInput.of("A source of this name already links " + named.table() + " from " + named.file()
                    + ". Choose another name, or take that one out of " + Sources.FILE + " first.");
        }
    }

    private String freeNameAmong(Sources sources) {
        Source source = proposal.source();
        String stem = Stream.of(source.pattern().split("/", -1))
                .filter(step -> !StringUtils.containsAny(step, "*?{"))
                .map(step -> Names.kebab(RowIds.from(FilenameUtils.getBaseName(step))))
                .filter(step -> !step.isEmpty())
                .reduce(source.table(), (outer, inner) -> inner);
        return Names.free(stem, "-", sources.byName()::containsKey);
    }

    /** What the designer has set for every row outlasts a new proposal, unless that maps it. */
    private Source keepingSet(@Nullable Source old) {
        Source fresh = proposal.source();
        Variant set = old == null
                ? Variant.NONE
                : old.set().where(field -> !fresh.fields().containsKey(field.toString()));
        return new Source(
                fresh.file(), fresh.table(), fresh.rows(), fresh.key(), fresh.fields(), set, fresh.encoding());
    }

    private Optional<String> addFight() {
        List<ValuePath> pair = samples.typicalRows();
        ValuePath path = Scenario.TABLE.path(RowIds.from(name));
        if (pair.isEmpty()
                || !Tables.OF_UNITS.contains(Tables.named(proposal.source().table()))) {
            return Optional.empty();
        }
        if (!pack().has(path)) {
            try {
                Variant duel = Duels.between(pack(), pair.subList(0, 1), pair.subList(pair.size() - 1, pair.size()));
                after.putAll(linked.filesFor(pack().edited(Variant.of(
                        path, duel.changes().values().iterator().next()))));
            } catch (BadInput cannotFightYet) {
                return Optional.empty();
            }
        }
        return Optional.of(path.id());
    }
}
