package org.tiltyard.io.mana;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.io.xml.Attribute;
import org.tiltyard.io.xml.NewTag;
import org.tiltyard.io.xml.Splice;
import org.tiltyard.io.xml.Tag;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.styles.mana.rows.DamageType;
import org.tiltyard.styles.mana.rows.Element;

/**
 * Reads and writes the attacks of one monster or item, in today's spellings or the older ones.
 *
 * @param shared what the monster's attributes lend to its attacks
 */
record AttackTags(Map<SharedAttribute, JsonNode> shared) implements TagList.Dialect {
    static final String ELEMENT = "element";
    static final String TYPE = "type";

    private static final Map<String, String> OLDER_MONSTER =
            Map.of("warmuptime", "pre-delay", "cooldowntime", "aft-delay");
    private static final Map<String, String> OLDER_ITEM =
            Map.of("warmuptime", "warmupspeed", "cooldowntime", "cooldownspeed", "type", "damagetype");

    static boolean hasKnownElement(Tag tag) {
        return Stream.of(Element.values()).map(Names::of).anyMatch(tag.word(ELEMENT)::equals);
    }

    @Override
    public Fields fields() {
        return Fields.ATTACK;
    }

    @Override
    public ObjectNode read(Tag attack) {
        ObjectNode values = Fields.ATTACK.read(attack);
        if (!hasKnownElement(attack)) {
            values.remove(ELEMENT);
        }
        shared.forEach((attribute, lent) -> values.putIfAbsent(attribute.field(), attribute.valueFor(attack, lent)));
        if (isOlderMonsters(attack)) {
            values.putIfAbsent("warmuptime", Numbers.node(1));
            values.putIfAbsent(TYPE, TextNode.valueOf(Names.of(DamageType.PHYSICAL)));
        }
        return values;
    }

    /** An older attack has other defaults, so a field that is left out is written with today's. */
    @Override
    public void write(Tag attack, JsonNode wanted, Splice splice) {
        Map<String, String> older = olderSpellings(attack);
        for (Slot slot : Fields.ATTACK.differing(read(attack), wanted)) {
            boolean lent = shared.keySet().stream()
                    .anyMatch(attribute -> attribute.field().equals(slot.name()));
            if (older.isEmpty() && !lent && !(hasOlderDamage(attack) && OLDER_MONSTER.containsKey(slot.name()))) {
                Fields.writeOne(attack, slot, wanted, splice);
            } else {
                String name = Fields.holding(slot.name(), attack)
                        .map(Attribute::name)
                        .orElse(older.getOrDefault(slot.name(), slot.name()));
                splice.set(attack, name, Fields.spelt(slot.valueIn(wanted), slot));
            }
        }
    }

    /** It states whatever it would otherwise borrow. */
    @Override
    public NewTag create(JsonNode wanted) {
        ObjectNode stated = wanted.deepCopy();
        shared.keySet().forEach(attribute -> stated.putIfAbsent(attribute.field(), Numbers.node(0)));
        if (lendsDamage()) {
            stated.putIfAbsent("warmuptime", Numbers.node(0));
        }
        return NewTag.of(Entry.ATTACK, Fields.ATTACK.attributesFor(stated));
    }

    /**
     * Changes each lent number that can give all its borrowers their wanted values. Where none can, the attack that differs
     * will state its own.
     */
    AttackTags updateShared(Tag attributes, List<TagList.Member> attacks, Splice splice) {
        Map<SharedAttribute, JsonNode> changed = new EnumMap<>(SharedAttribute.class);
        shared.forEach((attribute, lent) -> {
            List<TagList.Member> borrowers = attacks.stream()
                    .filter(member ->
                            member.source().filter(attribute::isTakenBy).isPresent())
                    .toList();
            JsonNode chosen = Stream.concat(
                            Stream.of(lent), borrowers.stream().map(member -> neededBy(member, attribute)))
                    .filter(value -> borrowers.stream().allMatch(member -> suits(value, member, attribute)))
                    .findFirst()
                    .orElse(lent);
            if (!chosen.equals(lent)) {
                splice.set(attributes, attribute.attribute(), TypedText.show(chosen));
            }
            changed.put(attribute, chosen);
        });
        return new AttackTags(changed);
    }

    /** The older attributes that give this attack a value. */
    List<String> olderAttributes(Tag attack) {
        Stream<String> own = Fields.ATTACK.slots().stream()
                .flatMap(slot -> Fields.holding(slot.name(), attack)
                        .map(Attribute::name)
                        .filter(name -> !name.equalsIgnoreCase(slot.name()))
                        .stream());
        Stream<String> borrowed = shared.keySet().stream()
                .filter(attribute -> attribute.isTakenBy(attack))
                .map(SharedAttribute::attribute);
        Stream<String> factor = Stream.of(SharedAttribute.FACTOR).filter(attack::has);
        return Stream.of(own, borrowed, factor).flatMap(names -> names).toList();
    }

    /** The spelling of its times decides or, where it gives none, that of its damage. */
    boolean isOlderMonsters(Tag attack) {
        return OLDER_MONSTER.values().stream().anyMatch(attack::has)
                || (hasOlderDamage(attack) && OLDER_MONSTER.keySet().stream().noneMatch(attack::has));
    }

    private static JsonNode neededBy(TagList.Member member, SharedAttribute attribute) {
        double factor = attribute.factorOf(member.source().orElseThrow()).asDouble();
        return Numbers.node(
                factor > 0
                        ? Math.ceil(member.wanted().path(attribute.field()).asDouble() / factor - Geometry.HAIR)
                        : 0);
    }

    private static boolean suits(JsonNode lent, TagList.Member member, SharedAttribute attribute) {
        JsonNode wanted = requireNonNullElse(member.wanted().get(attribute.field()), Numbers.node(0));
        return JsonTrees.same(attribute.valueFor(member.source().orElseThrow(), lent), wanted);
    }

    private boolean hasOlderDamage(Tag attack) {
        return lendsDamage() || attack.has(SharedAttribute.FACTOR);
    }

    private boolean lendsDamage() {
        return shared.containsKey(SharedAttribute.BASE) || shared.containsKey(SharedAttribute.DELTA);
    }

    private Map<String, String> olderSpellings(Tag attack) {
        if (isOlderMonsters(attack)) {
            return OLDER_MONSTER;
        }
        return OLDER_ITEM.values().stream().anyMatch(attack::has) ? OLDER_ITEM : Map.of();
    }
}
