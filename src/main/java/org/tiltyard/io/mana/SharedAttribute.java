package org.tiltyard.io.mana;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.io.xml.Tag;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.space.Geometry;

/** A number that an older file gives once, in a monster's {@code <attributes>}, for all of its attacks. */
enum SharedAttribute {
    BASE("basedamage", "attack-min"),
    DELTA("deltadamage", "attack-delta"),
    HIT("chancetohit", "hit");

    static final String FACTOR = "damage-factor";

    private final String field;
    private final String attribute;

    SharedAttribute(String field, String attribute) {
        this.field = field;
        this.attribute = attribute;
    }

    /** What a monster's attributes lend. */
    static Map<SharedAttribute, JsonNode> in(Optional<Tag> attributes) {
        Map<SharedAttribute, JsonNode> found = new EnumMap<>(SharedAttribute.class);
        for (SharedAttribute shared : values()) {
            attributes
                    .flatMap(tag -> tag.attribute(shared.attribute))
                    .ifPresent(text -> found.put(shared, Fields.number(text)));
        }
        return found;
    }

    String field() {
        return field;
    }

    String attribute() {
        return attribute;
    }

    boolean isTakenBy(Tag attack) {
        return !attack.has(field);
    }

    JsonNode factorOf(Tag attack) {
        return attack.attribute(FACTOR)
                .filter(factor -> this != HIT)
                .map(Fields::number)
                .orElse(Numbers.node(1));
    }

    /** What an attack makes of the text value. Whichever is no number is passed on, for the row's check to quote. */
    JsonNode valueFor(Tag attack, JsonNode text) {
        JsonNode factor = factorOf(attack);
        if (!text.isNumber() || !factor.isNumber()) {
            return text.isNumber() ? factor : text;
        }
        return Numbers.node(Math.floor(text.doubleValue() * factor.doubleValue() + Geometry.HAIR));
    }
}
