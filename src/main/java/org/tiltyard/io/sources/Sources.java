package org.tiltyard.io.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.files.Glob;
import org.tiltyard.io.json.JsonDocument;
import org.tiltyard.io.json.JsonLayout;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.binding.Binding;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shapes;

/** A pack's {@code sources.json}. It is immutable. */
public final class Sources {
    public static final String FILE = "sources.json";
    public static final Sources NONE = new Sources(null, Map.of());

    private static final String ROOT = "sources";

    private final @Nullable JsonDocument document;
    private final Map<String, Source> byName;

    private Sources(@Nullable JsonDocument document, Map<String, Source> byName) {
        this.document = document;
        this.byName = Collections.unmodifiableMap(byName);
    }

    /** @throws BadInput with every mistake in the file */
    public static Sources in(FileSet files) {
        return files.list("").stream()
                .filter(FILE::equalsIgnoreCase)
                .findFirst()
                .flatMap(name -> files.read(name).map(bytes -> parse(name, bytes)))
                .orElse(NONE);
    }

    private static Sources parse(String name, byte[] bytes) {
        JsonDocument document = JsonDocument.parse(name, bytes);
        Map<String, Source> byName = new LinkedHashMap<>();
        List<Problem> problems = new ArrayList<>();
        for (Map.Entry<String, JsonNode> entry : document.tree().properties()) {
            Binding binding =
                    Binder.bind(Source.normal(entry.getValue()), Shapes.of(Source.class), ValuePath.of(entry.getKey()));
            binding.problems()
                    .forEach(problem -> problems.add(problem.at(document.placeOf(
                                    ValuePath.parse(problem.path()).steps()))
                            .about(ROOT + "." + problem.path())));
            if (binding.value() instanceof Source source) {
                byName.put(entry.getKey(), source);
            }
        }
        BadInput.throwIfAny(problems);
        return new Sources(document, byName);
    }

    public Map<String, Source> byName() {
        return byName;
    }

    /** The file as it was read, if there is one. */
    public Map<String, byte[]> files() {
        return document == null ? Map.of() : Map.of(document.name(), document.rewritten(document.tree()));
    }

    /** The file and line of a part of a source, such as {@code fields.health}. */
    public String placeOf(String name, String part) {
        return document == null
                ? FILE
                : document.placeOf(ValuePath.parse(name + "." + part).steps());
    }

    /** Puts a refusal down to a part of a source, unless it has a place in a game's file. */
    public BadInput about(BadInput refusal, String name, String part) {
        return refusal.about(ROOT + "." + name + "." + part).at(placeOf(name, part));
    }

    /**
     * These sources with one more, or with one replaced. The others keep their text.
     *
     * @throws BadInput when the source has a mistake
     */
    public Sources with(String name, Source source) {
        ObjectNode tree = document == null
                ? JsonNodeFactory.instance.objectNode()
                : document.tree().deepCopy();
        return holding(tree.set(name, source.toJson()));
    }

    /** The same sources for a pack in another folder. */
    public Sources rebased(Path from, Path to) {
        if (document == null) {
            return this;
        }
        ObjectNode tree = document.tree().deepCopy();
        byName.forEach(
                (name, source) -> tree.withObjectProperty(name).put("file", relative(from, source.pattern(), to)));
        return holding(tree);
    }

    /**
     * A path or a glob as it must be written in a pack.
     *
     * @param from the folder that the pattern counts from
     * @throws BadInput when no relative path leads there, as on another drive
     */
    public static String relative(Path from, String pattern, Path pack) {
        String fixed = Glob.fixedPart(from, pattern);
        try {
            String folder = FilenameUtils.separatorsToUnix(Disk.realPath(pack)
                    .relativize(Disk.realPath(Disk.resolve(from, fixed)))
                    .toString());
            return (folder.isEmpty() ? "" : folder + "/") + pattern.substring(fixed.length());
        } catch (IllegalArgumentException otherDrive) {
            throw BadInput.of("A pack must be on the same drive as the files that it links.")
                    .at(pack.toString());
        }
    }

    private Sources holding(JsonNode tree) {
        return document == null ? parse(FILE, JsonLayout.file(tree)) : parse(document.name(), document.rewritten(tree));
    }
}
