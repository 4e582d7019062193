package org.tiltyard.io.packs.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.mana.Entry;
import org.tiltyard.io.mana.EntryWriter;
import org.tiltyard.io.mana.Oddities;
import org.tiltyard.io.mana.Renames;
import org.tiltyard.io.mana.ServerChecks;
import org.tiltyard.io.mana.Span;
import org.tiltyard.io.xml.Parser;
import org.tiltyard.io.xml.Splice;
import org.tiltyard.io.xml.XmlDocument;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Table;

/** A Mana game's monsters and items, in its own XML files. */
public final class XmlTables implements TableFiles {
    private static final String SUFFIX = ".xml";

    private final List<String> starts;
    private final Map<String, XmlDocument> documents;
    private final Map<String, List<String>> reachedFrom = new LinkedHashMap<>();

    /** Of the entries that have one id, the first counts. */
    private final Map<ValuePath, List<Entry>> entries = new LinkedHashMap<>();

    private final Map<ValuePath, JsonNode> rows = new LinkedHashMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<Problem> serverWarnings = new ArrayList<>();

    /** @param starts the files to read, which may include others */
    XmlTables(FileSet files, List<String> starts) {
        this.starts = starts;
        Includes includes = new Includes(files, problems);
        documents = includes.documents();
        for (String start : starts) {
            int before = documents.size();
            includes.read(start, this::add);
            reachedFrom.put(start, documents.keySet().stream().skip(before).toList());
        }
        if (!entries.isEmpty()) {
            serverWarnings.addAll(ServerChecks.of(entries().values(), limitsIn(files)));
        }
    }

    /**
     * A file and its includes, outside any pack.
     *
     * @throws BadInput when one of them is malformed
     */
    public static XmlTables of(Path file) {
        Path whole = file.toAbsolutePath();
        XmlTables tableFiles = new XmlTables(
                FileSet.in(Objects.requireNonNull(whole.getParent())), List.of(String.valueOf(whole.getFileName())));
        BadInput.throwIfAny(tableFiles.problems);
        return tableFiles;
    }

    /** A folder's {@code monsters.xml} and {@code items.xml} or, when it has neither, its files with such a root. */
    public static List<String> startsIn(FileSet files) {
        List<String> names = files.list("").stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(SUFFIX) && !name.startsWith("."))
                .toList();
        List<String> usual = Entry.TABLES.stream()
                .flatMap(table -> names.stream().filter(fileOf(table)::equalsIgnoreCase))
                .toList();
        return usual.isEmpty()
                ? names.stream().filter(name -> hasTableAsRoot(files, name)).toList()
                : usual;
    }

    public static boolean isUsual(String name) {
        return Entry.TABLES.stream().map(XmlTables::fileOf).anyMatch(name::equalsIgnoreCase);
    }

    public boolean isStart(String name) {
        return starts.contains(name);
    }

    /** By name, in the order that they were read. */
    public Map<String, XmlDocument> documents() {
        return Collections.unmodifiableMap(documents);
    }

    /** The entry that each row is read from. */
    public Map<ValuePath, Entry> entries() {
        Map<ValuePath, Entry> first = new LinkedHashMap<>();
        entries.forEach((path, same) -> first.put(path, same.get(0)));
        return first;
    }

    /** The text of a value, or the start tag of the nearest thing round it. */
    public Optional<Span> spanOf(ValuePath path) {
        return path.isTable()
                ? Optional.empty()
                : Optional.ofNullable(entries.get(path.row()))
                        .map(same -> same.get(0).spanOf(path.fields()));
    }

    /** The row whose text lies round an offset in a file. */
    public Optional<ValuePath> rowAt(String file, int offset) {
        return entries.entrySet().stream()
                .filter(row -> {
                    Span span = row.getValue().get(0).span();
                    return span.document().name().equals(file) && span.from() <= offset && offset <= span.to();
                })
                .map(Map.Entry::getKey)
                .findFirst();
    }

    @Override
    public Map<ValuePath, JsonNode> rows() {
        return rows;
    }

    @Override
    public List<Problem> problems() {
        return Stream.concat(problems.stream(), serverWarnings.stream()).toList();
    }

    /** The problems that the files have by themselves, whichever game they are put into. */
    public List<Problem> ownProblems() {
        return List.copyOf(problems);
    }

    @Override
    public Optional<String> placeOf(ValuePath path) {
        return spanOf(path).map(Span::place);
    }

    @Override
    public Map<String, byte[]> filesFor(Pack edited) {
        Map<String, Splice> splices = new LinkedHashMap<>();
        Function<XmlDocument, Splice> spliceOf =
                document -> splices.computeIfAbsent(document.name(), name -> new Splice(document));
        Map<ValuePath, JsonNode> gone = new LinkedHashMap<>(rows);
        gone.keySet().removeIf(edited::has);
        Map<ValuePath, JsonNode> added = new LinkedHashMap<>();
        Entry.TABLES.stream()
                .flatMap(table -> edited.ids(table).stream().map(table::path))
                .filter(path -> !entries.containsKey(path))
                .forEach(path -> added.put(path, edited.cursor(path).value()));
        Map<ValuePath, ValuePath> renamed = Renames.between(gone, added);
        renamed.values().forEach(added::remove);
        entries.forEach((path, same) -> {
            Entry first = same.get(0);
            ValuePath now = renamed.getOrDefault(path, path);
            if (gone.containsKey(path)) {
                // A repeat would otherwise come to life in the place of the removed row.
                same.stream()
                        .skip(edited.has(now) ? 1 : 0)
                        .forEach(entry -> spliceOf.apply(entry.document()).remove(entry.tag()));
            }
            if (!now.equals(path)) {
                spliceOf.apply(first.document()).set(first.tag(), "id", now.id());
            }
            if (edited.has(now) && !edited.cursor(now).value().equals(rows.get(path))) {
                EntryWriter.rewrite(first, edited.cursor(now).value(), spliceOf.apply(first.document()));
            }
        });
        for (Table<?> table : Entry.TABLES) {
            XmlDocument home = homeOf(table);
            added.forEach((path, row) -> {
                if (path.table().equals(table.name())) {
                    spliceOf.apply(home).addInside(home.root(), EntryWriter.create(path, row));
                }
            });
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        documents.forEach((name, document) -> files.put(name, document.bytes()));
        splices.forEach((name, splice) -> files.put(name, splice.bytes()));
        return files;
    }

    /** Where to start reading what {@link #filesFor} gave, which may hold a table's first file. */
    List<String> startsFor(Set<String> names) {
        return Stream.concat(
                        starts.stream(),
                        Entry.TABLES.stream()
                                .map(XmlTables::fileOf)
                                .filter(name -> names.contains(name) && !documents.containsKey(name)))
                .toList();
    }

    /** The files that hold a table, with all that they include or are included by. */
    public List<String> filesOf(Table<?> table) {
        Set<String> holders = entries.values().stream()
                .map(same -> same.get(0))
                .filter(entry -> entry.table().equals(table))
                .map(entry -> entry.document().name())
                .collect(Collectors.toSet());
        return reachedFrom.values().stream()
                .filter(names -> !Collections.disjoint(names, holders))
                .flatMap(List::stream)
                .toList();
    }

    private void add(Entry entry) {
        Optional<ValuePath> found =
                entry.id().filter(id -> id >= 1).map(id -> entry.table().path(id.toString()));
        if (found.isEmpty()) {
            // Clients keep hair styles and races as items with ids below 1.
            if (entry.isMonster() || entry.id().isEmpty()) {
                warn(
                        entry,
                        "",
                        "This <" + entry.tag().name() + "> is passed over: its id is not a whole number from 1 up.");
            }
            return;
        }
        ValuePath path = found.get();
        List<Entry> same = entries.computeIfAbsent(path, first -> new ArrayList<>());
        same.add(entry);
        if (same.size() == 1) {
            rows.put(path, entry.row());
            problems.addAll(Oddities.of(entry, path));
        } else {
            warn(
                    entry,
                    path.toString(),
                    "The id " + path.id() + " is repeated. Only the first counts, at "
                            + same.get(0).span().place() + ".");
        }
    }

    /** The file serves only for warnings, so a fault in it stops nothing. */
    private Optional<XmlDocument> limitsIn(FileSet files) {
        try {
            return files.read(ServerChecks.LIMITS_FILE).map(bytes -> new XmlDocument(ServerChecks.LIMITS_FILE, bytes));
        } catch (BadInput broken) {
            broken.problems().stream().map(Problem::asWarning).forEach(serverWarnings::add);
            return Optional.empty();
        }
    }

    private void warn(Entry entry, String path, String message) {
        problems.add(Problem.warning(path, message).at(entry.span().place()));
    }

    /** The file that takes a table's new rows. */
    private XmlDocument homeOf(Table<?> table) {
        return documents.values().stream()
                .filter(document ->
                        document.root().is(table.name()) || document.name().equalsIgnoreCase(fileOf(table)))
                .findFirst()
                .or(() -> filesOf(table).stream().findFirst().map(documents::get))
                .orElseGet(() -> new XmlDocument(
                        fileOf(table),
                        ("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<" + table.name() + "/>\n").getBytes(UTF_8)));
    }

    private static String fileOf(Table<?> table) {
        return table.name() + SUFFIX;
    }

    private static boolean hasTableAsRoot(FileSet files, String name) {
        try {
            return files.read(name)
                    .flatMap(Parser::rootNameOf)
                    .filter(root -> isUsual(root + SUFFIX))
                    .isPresent();
        } catch (BadInput unreadable) {
            // A game's folder holds much that is not ours to judge.
            return false;
        }
    }
}
