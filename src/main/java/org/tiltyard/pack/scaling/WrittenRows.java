package org.tiltyard.pack.scaling;

import java.util.List;
import java.util.Optional;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Table;

/** A pack's rows as a designer wrote them. */
public interface WrittenRows {
    /** Nothing when there is no such row. */
    Optional<WrittenRow> written(ValuePath row);

    /** For a row of a game's own file that the pack lacks because it cannot be read. */
    Optional<String> whyLeftOut(ValuePath row);

    /** @throws BadInput when the path lies in no row, with a hint */
    WrittenRow holderOf(ValuePath path);

    List<String> ids(Table<?> table);
}
