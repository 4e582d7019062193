package org.tiltyard.io.sources.proposal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.files.Glob;
import org.tiltyard.io.sources.DataFormats;
import org.tiltyard.io.sources.Source;
import org.tiltyard.io.sources.mapping.Mapping;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shapes;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.shape.TypedText;

/**
 * What a designer has said about the files to link. All that is left out is guessed.
 *
 * @param pattern a path or a glob, from the working folder
 * @param fields by our field's path. An empty one is not to be linked
 * @param mayBeWhole those of the fields for which the designer has not said whether the game stores a whole number
 */
public record LinkRequest(
        String pattern,
        Table<?> table,
        List<String> key,
        @Nullable String rows,
        Map<String, Optional<Mapping>> fields,
        Set<String> mayBeWhole,
        @Nullable String encoding) {
    private static final String NUMBER = "(\\d*\\.?\\d+)";
    private static final Pattern SCALED = Pattern.compile("(.*[^/*\\s])\\s*\\*\\s*" + NUMBER);
    private static final Pattern INVERTED = Pattern.compile(NUMBER + "\\s*/(.+)");

    /** The pattern for some files or a folder, such as a shell makes of a glob. */
    public static String patternOf(List<String> names) {
        List<String> paths =
                names.stream().map(FilenameUtils::separatorsToUnix).sorted().toList();
        Path here = Path.of("");
        if (paths.size() == 1) {
            String folder = StringUtils.stripEnd(paths.get(0), "/") + "/";
            return Glob.fixedPart(here, folder).equals(folder) && Files.isDirectory(Path.of(folder))
                    ? allIn(folder)
                    : paths.get(0);
        }
        String common = StringUtils.getCommonPrefix(paths.toArray(String[]::new));
        String folder = common.substring(0, common.lastIndexOf('/') + 1);
        String ending = "*." + FilenameUtils.getExtension(paths.get(0));
        return Stream.of(ending, "*/" + ending, "**/" + ending)
                .map(glob -> folder + glob)
                .filter(glob -> Glob.matching(here, glob).equals(paths))
                .findFirst()
                .orElseGet(() -> paths.stream()
                        .map(path -> path.substring(folder.length()).replaceAll("[*?\\[\\]{},]", "?"))
                        .collect(joining(",", folder + "{", "}")));
    }

    /**
     * Reads what stands after {@code --field OURS=}: an address, {@code reload_ms*0.001}, {@code 1/rate}, or an object as in
     * {@code sources.json}. Nothing stands for a field that is not to be linked.
     */
    public static Optional<Mapping> mappingOf(String typed) {
        Matcher scaled = SCALED.matcher(typed);
        Matcher inverted = INVERTED.matcher(typed);
        JsonNode written = TextNode.valueOf(typed);
        if (typed.startsWith("{")) {
            written = TypedText.parse(typed, Shapes.of(Mapping.class));
        } else if (scaled.matches()) {
            written = Mapping.of(scaled.group(1))
                    .scaled(Double.parseDouble(scaled.group(2)), false)
                    .toJson();
        } else if (inverted.matches()) {
            written = Mapping.of(inverted.group(2).strip())
                    .scaled(Double.parseDouble(inverted.group(1)), true)
                    .toJson();
        }
        return typed.isEmpty()
                ? Optional.empty()
                : Optional.of(Binder.record(Mapping.normal(written), Mapping.class, ValuePath.of()));
    }

    /** The same request, with what an earlier source of these rows has in the place of what would be guessed. */
    public LinkRequest keeping(Source earlier) {
        Map<String, Optional<Mapping>> kept = new LinkedHashMap<>();
        earlier.fields().forEach((field, mapping) -> kept.put(field, Optional.of(mapping)));
        earlier.set().paths().forEach(field -> kept.put(field.toString(), Optional.empty()));
        kept.putAll(fields);
        return new LinkRequest(
                pattern,
                table,
                key.isEmpty() ? earlier.key() : key,
                earlier.rows(),
                kept,
                mayBeWhole,
                encoding == null ? earlier.encoding() : encoding);
    }

    /** The glob for the commonest kind of data file in a folder, or failing that in the folders below it. */
    private static String allIn(String folder) {
        for (String depth : List.of("*.", "**/*.")) {
            Optional<String> ending = Glob.matching(Path.of(""), folder + depth + "*").stream()
                    .filter(DataFormats::isData)
                    .collect(Collectors.groupingBy(FilenameUtils::getExtension, TreeMap::new, Collectors.counting()))
                    .entrySet()
                    .stream()
                    .max(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey);
            if (ending.isPresent()) {
                return folder + depth + ending.get();
            }
        }
        throw BadInput.of("This folder holds no data file that can be linked.").at(folder);
    }
}
