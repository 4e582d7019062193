package org.tiltyard.io.packs.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;

/** Some of a pack's files, as they were read: the rows in them, where each value stands, and how to write them back. */
public interface TableFiles {
    Map<ValuePath, JsonNode> rows();

    /** What was wrong with the files as files, each with its place. */
    List<Problem> problems();

    /** The file and line of a value, or of the nearest thing round it that is written down. */
    Optional<String> placeOf(ValuePath path);

    /** The files as they would be with a pack's rows in them, by name. What was not edited keeps its bytes. */
    Map<String, byte[]> filesFor(Pack edited);
}
