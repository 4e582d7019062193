package org.tiltyard.io.sources.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.schema.problem.BadInput;

/** Changes to a text, gathered by the places of the original and then made together. */
public final class TextEdits {
    private record Edit(int from, int to, String text) {}

    private final EncodedText stored;
    private final List<Edit> edits = new ArrayList<>();

    public TextEdits(EncodedText stored) {
        this.stored = stored;
    }

    /** @throws BadInput when the file's encoding lacks one of the characters */
    public void replace(int from, int to, String text) {
        if (!stored.charset().newEncoder().canEncode(text)) {
            throw BadInput.of("The file's encoding, " + stored.charset() + ", cannot hold \"" + text + "\".");
        }
        edits.add(new Edit(from, to, text));
    }

    /** @throws BadInput when two changes give one value different texts */
    public byte[] bytes() {
        List<Edit> ordered = edits.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Edit::from).thenComparingInt(Edit::to))
                .toList();
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Edit edit : ordered) {
            if (edit.from() < copied) {
                throw BadInput.of("Two of the changed values are one value in the file, and they would differ.");
            }
            result.append(stored.text(), copied, edit.from()).append(edit.text());
            copied = edit.to();
        }
        return stored.encode(
                result.append(stored.text(), copied, stored.text().length()).toString());
    }
}
