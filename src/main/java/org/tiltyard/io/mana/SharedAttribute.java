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
        Map<SharedAttribute, JsonNode> loans = new EnumMap<>(SharedAttribute.class);
        for (SharedAttribute loan : values()) {
            attributes
                    .flatMap(tag -> tag.attribute(loan.attribute))
                    .ifPresent(lent -> loans.put(loan, Fields.number(lent)));
        }
        return loans;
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

    /** What an attack makes of the lent value. Whichever is no number is passed on, for the row's check to quote. */
    JsonNode valueFor(Tag attack, JsonNode lent) {
        JsonNode factor = factorOf(attack);
        if (!lent.isNumber() || !factor.isNumber()) {
            return lent.isNumber() ? factor : lent;
        }
        return Numbers.node(Math.floor(lent.doubleValue() * factor.doubleValue() + Geometry.HAIR));
    }
}
