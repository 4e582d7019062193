package org.tiltyard.io.mana;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.io.xml.NewTag;
import org.tiltyard.io.xml.Splice;
import org.tiltyard.io.xml.Tag;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.mana.rows.Attributes;
import org.tiltyard.styles.mana.rows.Measures;
import org.tiltyard.styles.mana.rows.MonsterRow;

/** Writes an edited row into its tags, changing only the values that differ. */
public final class EntryWriter {
    private static final VulnerabilityTags VULNERABILITIES = new VulnerabilityTags();

    private final Entry entry;
    private final JsonNode old;
    private final JsonNode wanted;
    private final Splice splice;

    private EntryWriter(Entry entry, JsonNode wanted, Splice splice) {
        this.entry = entry;
        this.wanted = wanted;
        this.splice = splice;
        old = entry.row();
    }

    public static void rewrite(Entry entry, JsonNode wanted, Splice splice) {
        new EntryWriter(entry, wanted, splice).write();
    }

    /** The tag of a row that no file has yet. */
    public static NewTag create(ValuePath path, JsonNode row) {
        Map<String, String> own = new LinkedHashMap<>(Map.of("id", path.id()));
        own.putAll(Fields.NAME.attributesFor(row));
        List<NewTag> attacks = row.path(Entry.ATTACK)
                .valueStream()
                .map(new AttackTags(Map.of())::create)
                .toList();
        List<NewTag> parts = new ArrayList<>();
        if (path.table().equals(MonsterRow.TABLE.name())) {
            row.optional(Entry.ATTRIBUTES)
                    .filter(JsonNode::isObject)
                    .map(EntryWriter::attributes)
                    .ifPresent(parts::add);
            row.path(Entry.VULNERABILITY)
                    .valueStream()
                    .map(VULNERABILITIES::create)
                    .forEach(parts::add);
            parts.addAll(attacks);
            return new NewTag(Entry.MONSTER, own, parts);
        }
        if (row.path(Entry.HANDS).asInt() > 0) {
            parts.add(equip(row));
        }
        if (!attacks.isEmpty()) {
            parts.add(effect(attacks));
        }
        return new NewTag(Entry.ITEM, own, parts);
    }

    private void write() {
        Fields.NAME.write(entry.tag(), old, wanted, splice);
        if (isChanged(Entry.ATTRIBUTES)) {
            writeAttributes(wanted.path(Entry.ATTRIBUTES));
        }
        if (isChanged(Entry.HANDS)) {
            writeHands();
        }
        if (isChanged(Entry.VULNERABILITY)) {
            new TagList(entry.vulnerabilities(), wanted.path(Entry.VULNERABILITY), VULNERABILITIES)
                    .write(VULNERABILITIES, splice, this::addParts);
        }
        if (isChanged(Entry.ATTACK) || isChanged(Entry.ATTRIBUTES)) {
            writeAttacks();
        }
    }

    private boolean isChanged(String field) {
        return !JsonTrees.same(old.path(field), wanted.path(field));
    }

    private void writeAttributes(JsonNode values) {
        Optional<Tag> own = entry.attributes();
        if (!values.isObject()) {
            own.ifPresent(splice::remove);
        } else if (own.isEmpty()) {
            splice.addInside(entry.tag(), attributes(values));
        } else {
            JsonNode inFileUnits = Entry.hasSpeedInPixels(own.get()) ? withSpeedInPixels(values) : values;
            Fields.ATTRIBUTES.write(own.get(), Fields.ATTRIBUTES.read(own.get()), inFileUnits, splice);
        }
    }

    /** A crawl stays in tiles, since so few pixels would be read back as tiles. */
    private static JsonNode withSpeedInPixels(JsonNode values) {
        double pixels = values.path(Entry.SPEED).asDouble() * Measures.PIXELS_A_METER;
        return pixels > Attributes.FASTEST
                ? values.<ObjectNode>deepCopy().set(Entry.SPEED, Numbers.node(pixels))
                : values;
    }

    private void writeHands() {
        int hands = wanted.path(Entry.HANDS).asInt();
        Optional<Tag> slot = entry.handSlot();
        if (slot.isPresent()) {
            splice.set(slot.get(), Entry.REQUIRED, Integer.toString(hands));
        } else if (hands > 0) {
            entry.tag()
                    .child("equip")
                    .ifPresentOrElse(
                            equip -> splice.addInside(equip, slot(wanted)),
                            () -> splice.addInside(entry.tag(), equip(wanted)));
        }
    }

    private void writeAttacks() {
        TagList attacks = new TagList(entry.attacks(), wanted.path(Entry.ATTACK), entry.attackTags());
        AttackTags dialect = entry.attributes()
                .filter(own -> wanted.hasNonNull(Entry.ATTRIBUTES))
                .map(own -> entry.attackTags().updateShared(own, attacks.members(), splice))
                .orElseGet(() -> new AttackTags(Map.of()));
        attacks.write(dialect, splice, entry.isMonster() ? this::addParts : this::addToEffect);
    }

    private void addParts(List<NewTag> parts) {
        parts.forEach(part -> splice.addInside(entry.tag(), part));
    }

    private void addToEffect(List<NewTag> attacks) {
        entry.activeEffects().stream()
                .filter(effect -> effect.word("trigger").equals("equip"))
                .findFirst()
                .ifPresentOrElse(
                        effect -> attacks.forEach(attack -> splice.addInside(effect, attack)),
                        () -> splice.addInside(entry.tag(), effect(attacks)));
    }

    private static NewTag attributes(JsonNode values) {
        return NewTag.of(Entry.ATTRIBUTES, Fields.ATTRIBUTES.attributesFor(values));
    }

    private static NewTag effect(List<NewTag> attacks) {
        return NewTag.of("effect", Map.of("trigger", "equip")).holding(attacks);
    }

    private static NewTag equip(JsonNode row) {
        return NewTag.of("equip", Map.of()).holding(List.of(slot(row)));
    }

    private static NewTag slot(JsonNode row) {
        Map<String, String> own = new LinkedHashMap<>(Map.of("type", "hand"));
        own.put(Entry.REQUIRED, TypedText.show(row.path(Entry.HANDS)));
        return NewTag.of("slot", own);
    }
}
