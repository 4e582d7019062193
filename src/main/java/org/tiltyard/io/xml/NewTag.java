package org.tiltyard.io.xml;

import java.util.List;
import java.util.Map;

/** An element that is yet to be written. */
public record NewTag(String name, Map<String, String> attributes, List<NewTag> children) {
    public static NewTag of(String name, Map<String, String> attributes) {
        return new NewTag(name, attributes, List.of());
    }

    public NewTag holding(List<NewTag> inner) {
        return new NewTag(name, attributes, inner);
    }
}
