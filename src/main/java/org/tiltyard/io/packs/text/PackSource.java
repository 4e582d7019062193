package org.tiltyard.io.packs.text;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.json.JsonDocument;
import org.tiltyard.io.sources.KeptValues;
import org.tiltyard.io.sources.LinkedValues;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.binding.Binding;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Shapes;

/** A pack together with the text that it was read from. It is immutable, and knows nothing of where the files live. */
public final class PackSource {
    public static final String ABOUT = "pack.json";

    record About(
            @Field(help = "The version of the file format.", min = 1, initial = "1")
            int format,

            @Field(help = "The pack's name.") String title) {}

    /** As it is spelt on disk. */
    private final String aboutName;

    private final Optional<byte[]> about;
    private final List<TableFiles> readers;
    private final Pack pack;
    private final List<Problem> problems = new ArrayList<>();

    private final XmlTables xml;
    private final JsonTables json;
    private final LinkedTables linked;

    /** The files that typed includes have brought in since the pack was opened, as they were found. */
    private final Map<String, byte[]> joined;

    private final Strictness strictness;

    /** @param known the values of a game's own files, or null to read them from the files that sources.json names */
    private PackSource(
            FileSet files,
            List<String> xmlStarts,
            Map<String, byte[]> joined,
            Strictness strictness,
            @Nullable LinkedValues known) {
        this.strictness = strictness;
        this.joined = new HashMap<>(joined);
        List<String> aboutNames =
                files.list("").stream().filter(ABOUT::equalsIgnoreCase).toList();
        aboutName = aboutNames.isEmpty() ? ABOUT : aboutNames.get(0);
        about = aboutNames.stream().findFirst().flatMap(files::read);
        aboutNames.stream()
                .skip(1)
                .forEach(twin -> problems.add(Problem.error("", aboutName + " holds this too. Keep one of the two.")
                        .at(twin)));
        xml = new XmlTables(files, xmlStarts);
        String title = about.map(this::readTitle).orElse("");
        json = new JsonTables(files);
        LinkedTables all = new LinkedTables(json, known == null ? LinkedTables.read(files, json) : known);
        Map<ValuePath, JsonNode> rows = new LinkedHashMap<>(all.rows());
        rows.putAll(xml.rows());
        List<ValuePath> nulls = rows.keySet().stream()
                .filter(path -> requireNonNull(rows.get(path)).isNull())
                .toList();
        nulls.forEach(rows::remove);
        Pack whole = Pack.of(title, rows, all.linked());
        // A value that an edit has brought is refused, where one from the game's file only leaves its row out.
        linked = known == null ? all.withoutUnsound(whole) : all;
        pack = whole.leavingOut(linked.linked());
        readers = List.of(linked, xml);
        nulls.forEach(path ->
                problems.add(locate(Problem.error(path.toString(), "Expected an object in { }, but found null."))));
        readers.forEach(tableFiles -> problems.addAll(tableFiles.problems()));
        boolean allWereRead = problems.stream().noneMatch(Problem::isError);
        // A reference into a file that could not be read is not known to be wrong.
        Set<String> doubtful = allWereRead
                ? Set.of()
                : pack.links().map(link -> link.from().toString()).collect(Collectors.toSet());
        pack.problems().stream()
                .filter(problem -> !doubtful.contains(problem.path()))
                .map(strictness::judge)
                .map(this::locate)
                .forEach(problems::add);
    }

    /** @throws BadInput with every error in the files */
    public static PackSource read(FileSet files) {
        return read(files, Strictness.WHOLE_PACK);
    }

    public static PackSource read(FileSet files, Strictness strictness) {
        return new PackSource(files, XmlTables.startsIn(files), Map.of(), strictness, null).checked();
    }

    /**
     * Reads other files as strictly as these were read.
     *
     * @param known the linked values, where they are not to be read from a game's files
     */
    public PackSource readAgain(FileSet files, @Nullable LinkedValues known) {
        return new PackSource(files, XmlTables.startsIn(files), Map.of(), strictness, known).checked();
    }

    /** One XML file and its includes, with nothing else from its folder. */
    public static PackSource readAlone(FileSet folder, String name) {
        return new PackSource(
                        FileSet.of(Map.of()).over(folder),
                        List.of(name),
                        Map.of(),
                        Strictness.WHOLE_PACK,
                        LinkedValues.NONE)
                .checked();
    }

    /** As {@link #readAlone}, with the tables that have since been saved beside the file. */
    public PackSource readAloneAgain(FileSet folder) {
        Map<String, byte[]> tables = new HashMap<>();
        files().keySet().stream()
                .filter(JsonTables::isJson)
                .forEach(name -> folder.read(name).ifPresent(bytes -> tables.put(name, bytes)));
        return new PackSource(
                        FileSet.of(tables).over(folder),
                        xml.startsFor(Set.of()),
                        Map.of(),
                        strictness,
                        LinkedValues.NONE)
                .checked();
    }

    private PackSource checked() {
        BadInput.throwIfAny(problems);
        return this;
    }

    public XmlTables xml() {
        return xml;
    }

    /** What has been read from a game's own files, with the edits that a save will write into them. */
    public LinkedValues linked() {
        return linked.values();
    }

    public Map<String, byte[]> joined() {
        return joined;
    }

    public Pack pack() {
        return pack;
    }

    /** What was found that does not stop the pack from opening. */
    public List<Problem> warnings() {
        return List.copyOf(problems);
    }

    /** Gives a problem the file and line of its value. */
    public Problem locate(Problem problem) {
        if (!problem.place().isEmpty()) {
            return problem;
        }
        ValuePath path = ValuePath.parse(problem.path());
        Optional<String> column = linked.isOwn(path) ? json.columnOf(problem) : Optional.empty();
        if (column.isPresent()) {
            return problem.at(column.get()).atCharacter(0);
        }
        return readers.stream()
                .flatMap(tableFiles -> tableFiles.placeOf(path).stream())
                .findFirst()
                .map(problem::at)
                .orElse(problem);
    }

    /** The pack's own files as they were read, apart from {@code sources.json}, which no edit changes. */
    public Map<String, byte[]> files() {
        return filesFor(pack);
    }

    /** Every file as it would be with another pack's rows. What is the same in both keeps its bytes. */
    public Map<String, byte[]> filesFor(Pack edited) {
        Map<String, byte[]> files = new TreeMap<>();
        about.ifPresent(bytes -> files.put(aboutName, bytes));
        readers.forEach(tableFiles -> files.putAll(tableFiles.filesFor(edited)));
        return files;
    }

    /** As {@link #filesFor}, with the linked values too, for a copy that {@code PackFolder.readCopy} reads. */
    public Map<String, byte[]> copyFor(Pack edited) {
        Map<String, byte[]> files = filesFor(edited);
        files.putAll(KeptValues.filesOf(linked().withValuesOf(edited)));
        return files;
    }

    public boolean isEmpty() {
        return linked().sources().files().isEmpty() && files().isEmpty();
    }

    /** This text with another pack's rows written into it, and read back. */
    public PackSource with(Pack edited) {
        Map<String, byte[]> files = filesFor(edited);
        return new PackSource(
                        FileSet.of(files),
                        xml.startsFor(files.keySet()),
                        joined,
                        strictness,
                        linked().withValuesOf(edited))
                .checked();
    }

    /**
     * This text with one XML file replaced, and read back.
     *
     * @param folder where to find a file that it newly includes
     * @throws BadInput with every error in the files
     */
    public PackSource withXml(String name, byte[] bytes, FileSet folder) {
        Map<String, byte[]> files = files();
        files.put(name, bytes);
        PackSource typed = new PackSource(
                FileSet.of(files).over(folder), xml.startsFor(files.keySet()), joined, strictness, linked());
        typed.xml.documents().values().stream()
                .filter(document -> !files.containsKey(document.name()))
                .forEach(document -> typed.joined.put(document.name(), document.bytes()));
        return typed.checked();
    }

    /** The XML files that both have, and whose text differs. */
    public List<String> xmlChangedFrom(PackSource base) {
        return base.xml.documents().values().stream()
                .filter(old ->
                        xml.documents().containsKey(old.name()) && !Arrays.equals(old.bytes(), xmlBytes(old.name())))
                .map(old -> old.name())
                .toList();
    }

    private byte[] xmlBytes(String name) {
        return requireNonNull(xml.documents().get(name)).bytes();
    }

    /** A newer format is refused alone: whatever else looks wrong may be right in it. */
    private String readTitle(byte[] bytes) {
        JsonDocument document;
        try {
            document = JsonDocument.parse(aboutName, bytes);
        } catch (BadInput refusal) {
            problems.addAll(refusal.problems());
            return "";
        }
        JsonNode format = document.tree().path("format");
        if (format.asDouble() > Pack.FORMAT) {
            throw BadInput.of(
                            "format",
                            "This pack has format " + format + ", and this Tiltyard reads up to format " + Pack.FORMAT
                                    + ". Open it with a newer Tiltyard.")
                    .at(document.placeOf(List.of("format")));
        }
        Binding binding = Binder.bind(document.tree(), Shapes.of(About.class), ValuePath.of());
        binding.problems().forEach(problem -> problems.add(problem.at(document.placeOf(List.of(problem.path())))));
        return binding.value() instanceof About read ? read.title() : "";
    }

    public boolean hasFilesOf(PackSource other) {
        if (equals(other)) {
            return true;
        }
        Map<String, byte[]> own = files();
        Map<String, byte[]> others = other.files();
        return linked().isLike(other.linked())
                && own.keySet().equals(others.keySet())
                && own.keySet().stream().allMatch(name -> Arrays.equals(own.get(name), others.get(name)));
    }
}
