package org.tiltyard.ui.editors.link;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.sources.mapping.Mapping;
import org.tiltyard.io.sources.proposal.LinkRequest;
import org.tiltyard.schema.shape.Table;

/** What a designer has chosen in the link form. All that is left blank is guessed. */
final class LinkChoices {
    static final String BETWEEN_KEYS = " + ";

    /** The top of a JSON or YAML file, whose own pointer is empty and so cannot be told from a blank. */
    private static final String TOP = "/";

    private final Map<String, Optional<Mapping>> fields = new LinkedHashMap<>();

    private final Set<String> mayBeWhole = new HashSet<>();

    /** @param mapping nothing, for a field that is not to be linked */
    void choose(String field, Optional<Mapping> mapping, boolean isWholeChosen) {
        fields.put(field, mapping);
        if (isWholeChosen) {
            mayBeWhole.remove(field);
        } else {
            mayBeWhole.add(field);
        }
    }

    /** Choices about one file's values do not hold for another's. */
    void forget() {
        fields.clear();
        mayBeWhole.clear();
    }

    /** @param withNeighbours whether the files of the same kind in the same folder are linked too */
    LinkRequest request(
            String typedFile,
            boolean withNeighbours,
            Table<?> table,
            String key,
            String rows,
            @Nullable String encoding) {
        String file = FilenameUtils.separatorsToUnix(StringUtils.strip(typedFile.strip(), "\""));
        String pattern = withNeighbours
                ? FilenameUtils.getFullPath(file) + "*." + FilenameUtils.getExtension(file)
                : LinkRequest.patternOf(List.of(file));
        List<String> keys = key.isBlank()
                ? List.of()
                : Stream.of(key.split(Pattern.quote(BETWEEN_KEYS), -1))
                        .map(String::strip)
                        .toList();
        return new LinkRequest(
                pattern,
                table,
                keys,
                rows.isBlank() ? null : rows.strip(),
                new LinkedHashMap<>(fields),
                Set.copyOf(mayBeWhole),
                encoding);
    }

    static String shown(String rows) {
        return rows.isEmpty() ? TOP : rows;
    }
}
