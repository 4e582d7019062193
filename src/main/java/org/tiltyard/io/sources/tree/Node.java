package org.tiltyard.io.sources.tree;

import java.util.List;
import org.tiltyard.io.sources.data.Datum;

/** A value in a file, from the offset at which it starts to the one just past its end. */
sealed interface Node {
    int start();

    int end();

    /** @param packed whether it is one number of a list that Unity has written in hex */
    record Scalar(Datum.Kind kind, String text, int start, int end, boolean packed) implements Node {
        Scalar(Datum.Kind kind, String text, int start, int end) {
            this(kind, text, start, end, false);
        }
    }

    /** @param digits the text of a list that Unity has packed; otherwise empty */
    record Items(List<Node> items, int start, int end, String digits) implements Node {
        Items(List<Node> items, int start, int end) {
            this(items, start, end, "");
        }
    }

    /** @param inherited the mappings that YAML's merge key brings in, which give what the members leave out */
    record Members(List<Member> members, List<Members> inherited, Layout layout, int start, int end) implements Node {}

    /** @param start where its key starts */
    record Member(String key, int start, Node value) {}

    /** Godot's reference to another section of the same file. */
    record SubResource(String id, int start, int end) implements Node {}

    /** How members are written, and so how one is added. */
    enum Layout {
        BRACES,
        INDENTED,
        PROPERTIES
    }
}
