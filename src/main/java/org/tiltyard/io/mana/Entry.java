package org.tiltyard.io.mana;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.io.xml.Attribute;
import org.tiltyard.io.xml.Tag;
import org.tiltyard.io.xml.XmlDocument;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.mana.rows.Attributes;
import org.tiltyard.styles.mana.rows.ItemRow;
import org.tiltyard.styles.mana.rows.Measures;
import org.tiltyard.styles.mana.rows.MonsterRow;

/** One {@code <monster>} or {@code <item>}: the row that it stands for, and which of its tags holds each part of it. */
public record Entry(XmlDocument document, Tag tag) {
    public static final List<Table<?>> TABLES = List.of(MonsterRow.TABLE, ItemRow.TABLE);

    static final String ID = "id";
    static final String MONSTER = "monster";
    static final String ITEM = "item";
    static final String ATTACK = "attack";
    static final String ATTRIBUTES = "attributes";
    static final String VULNERABILITY = "vulnerability";
    static final String SPEED = "speed";
    static final String HANDS = "hands";
    static final String REQUIRED = "required";

    static final Set<String> ACTIVE_TRIGGERS = Set.of("equip", "in-inventory");

    public static Optional<Entry> of(XmlDocument document, Tag tag) {
        return tag.is(MONSTER) || tag.is(ITEM) ? Optional.of(new Entry(document, tag)) : Optional.empty();
    }

    public boolean isMonster() {
        return tag.is(MONSTER);
    }

    public Table<?> table() {
        return isMonster() ? MonsterRow.TABLE : ItemRow.TABLE;
    }

    /** Empty when the id is missing, or is no whole number. */
    public Optional<Integer> id() {
        return Optional.of(tag.word(ID))
                .filter(id -> id.matches("[+-]?\\d{1,9}"))
                .map(Integer::valueOf);
    }

    public Span span() {
        return new Span(document, tag.start(), tag.end());
    }

    public ObjectNode row() {
        ObjectNode row = Fields.NAME.read(tag);
        attributes().ifPresent(own -> row.set(ATTRIBUTES, readAttributes(own)));
        handSlot()
                .ifPresent(slot -> row.set(
                        HANDS, slot.attribute(REQUIRED).map(Fields::number).orElse(Numbers.node(1))));
        AttackTags dialect = attackTags();
        attacks().forEach(attack -> row.withArrayProperty(ATTACK).add(dialect.read(attack)));
        vulnerabilities().forEach(each -> row.withArrayProperty(VULNERABILITY).add(Fields.VULNERABILITY.read(each)));
        return row;
    }

    /** Where a value is written, or else the start tag of the nearest thing round it. */
    public Span spanOf(List<String> fields) {
        Tag holder = holderOf(fields).orElse(tag);
        String field = fields.isEmpty() ? "" : fields.get(fields.size() - 1);
        return Fields.holding(field.equals(HANDS) ? REQUIRED : field, holder)
                .or(() -> lenderOf(field))
                .map(attribute -> new Span(document, attribute.start(), attribute.end()))
                .orElseGet(() -> new Span(
                        document,
                        holder.start(),
                        holder.start() + 1 + holder.name().length()));
    }

    /** Every tag that the row is read from, starting with the entry's own. */
    List<ReadTag> readTags() {
        List<ReadTag> inner = new ArrayList<>();
        attributes()
                .ifPresent(own -> inner.add(ReadTag.leaf(
                        ATTRIBUTES,
                        own,
                        Stream.concat(
                                        Fields.ATTRIBUTES.spellings().stream(),
                                        Stream.of(SharedAttribute.values()).map(SharedAttribute::attribute))
                                .toList())));
        List<String> ofAttack = Stream.concat(Fields.ATTACK.spellings().stream(), Stream.of(SharedAttribute.FACTOR))
                .toList();
        attacks().forEach(attack -> inner.add(ReadTag.leaf(ATTACK + " " + attack.word(ID), attack, ofAttack)));
        vulnerabilities()
                .forEach(each -> inner.add(ReadTag.leaf(
                        VULNERABILITY + " " + each.word(AttackTags.ELEMENT), each, Fields.VULNERABILITY.spellings())));
        activeEffects().stream()
                .filter(effect -> !isMonster() && effect.child(ATTACK).isPresent())
                .forEach(effect -> inner.add(new ReadTag(
                        "effect " + effect.word("trigger"),
                        effect,
                        List.of("trigger"),
                        List.of(ATTACK),
                        effect.children(ATTACK))));
        handSlot().ifPresent(slot -> {
            inner.add(ReadTag.leaf("slot", slot, List.of(REQUIRED)));
            tag.children("equip").stream()
                    .filter(equip -> equip.children().contains(slot))
                    .forEach(
                            equip -> inner.add(new ReadTag("equip", equip, List.of(), List.of("slot"), List.of(slot))));
        });
        List<String> children = isMonster() ? List.of(ATTRIBUTES, ATTACK, VULNERABILITY) : List.of("effect", "equip");
        ReadTag own = new ReadTag(
                "",
                tag,
                List.of(ID, "name"),
                children,
                inner.stream().map(ReadTag::tag).toList());
        return Stream.concat(Stream.of(own), inner.stream()).toList();
    }

    Optional<Tag> attributes() {
        return tag.child(ATTRIBUTES).filter(own -> isMonster());
    }

    AttackTags attackTags() {
        return new AttackTags(SharedAttribute.in(attributes()));
    }

    List<Tag> attacks() {
        return isMonster()
                ? tag.children(ATTACK)
                : activeEffects().stream()
                        .flatMap(effect -> effect.children(ATTACK).stream())
                        .toList();
    }

    /** No attack has an unknown element, so a vulnerability to one is the game's own affair. */
    List<Tag> vulnerabilities() {
        return tag.children(VULNERABILITY).stream()
                .filter(each -> isMonster() && AttackTags.hasKnownElement(each))
                .toList();
    }

    List<Tag> activeEffects() {
        return tag.children("effect").stream()
                .filter(effect -> ACTIVE_TRIGGERS.contains(effect.word("trigger")))
                .toList();
    }

    Optional<Tag> handSlot() {
        return tag.children("equip").stream()
                .flatMap(equip -> equip.children("slot").stream())
                .filter(slot -> !isMonster() && slot.word("type").contains("hand"))
                .findFirst();
    }

    static boolean hasSpeedInPixels(Tag attributes) {
        return attributes
                .attribute(SPEED)
                .map(Fields::number)
                .filter(speed -> speed.doubleValue() > Attributes.FASTEST)
                .isPresent();
    }

    static ObjectNode readAttributes(Tag attributes) {
        ObjectNode values = Fields.ATTRIBUTES.read(attributes);
        if (hasSpeedInPixels(attributes)) {
            values.set(SPEED, Numbers.node(values.path(SPEED).doubleValue() / Measures.PIXELS_A_METER));
        }
        return values;
    }

    private Optional<Attribute> lenderOf(String field) {
        return Stream.of(SharedAttribute.values())
                .filter(shared -> shared.field().equals(field))
                .findFirst()
                .flatMap(shared -> attributes().flatMap(own -> own.attribute(shared.attribute())));
    }

    private Optional<Tag> holderOf(List<String> fields) {
        return switch (fields.isEmpty() ? "" : fields.get(0)) {
            case ATTRIBUTES -> attributes();
            case HANDS -> handSlot();
            case ATTACK -> memberOf(attacks(), fields);
            case VULNERABILITY -> memberOf(vulnerabilities(), fields);
            default -> Optional.empty();
        };
    }

    private static Optional<Tag> memberOf(List<Tag> tags, List<String> fields) {
        String place = fields.size() > 1 ? fields.get(1) : "1";
        return IntStream.range(0, tags.size())
                .filter(index -> place.equals(Integer.toString(index + 1)))
                .mapToObj(tags::get)
                .findFirst();
    }
}
