package org.tiltyard.io.mana;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.io.xml.Attribute;
import org.tiltyard.io.xml.Tag;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.mana.rows.Attributes;
import org.tiltyard.styles.mana.rows.ManaServer;

/** Warns of what is in an entry's text but not in its row: how it is spelt, and what was passed over. */
public final class Oddities {
    private static final Pattern LEADING_DIGITS = Pattern.compile("[+-]?\\d+");

    private final Entry entry;
    private final ValuePath path;
    private final List<Problem> warnings = new ArrayList<>();

    private Oddities(Entry entry, ValuePath path) {
        this.entry = entry;
        this.path = path;
    }

    public static List<Problem> of(Entry entry, ValuePath path) {
        Oddities found = new Oddities(entry, path);
        found.checkCase(entry.tag(), Fields.NAME, path);
        found.checkCaseOfName(entry.tag(), Entry.ID, path);
        if (!entry.isMonster()) {
            found.checkItem();
        }
        entry.attributes().ifPresent(found::checkAttributes);
        List<Tag> attacks = entry.attacks();
        for (int index = 0; index < attacks.size(); index++) {
            ValuePath own = path.child(Entry.ATTACK).element(index);
            found.checkAttack(attacks.get(index), own);
            // A monster's attack needs an id even when alone, and its row's check says so.
            if (!entry.isMonster() && attacks.size() > 1 && !attacks.get(index).has(Entry.ID)) {
                found.warn(
                        attacks.get(index),
                        "",
                        own.child(Entry.ID),
                        "It has no id, and each of several attacks needs one.");
            }
        }
        if (entry.isMonster()) {
            entry.tag().children(Entry.VULNERABILITY).forEach(found::checkVulnerability);
        }
        entry.tag()
                .walk()
                .filter(tag -> tag.is(Entry.ATTACK) && !attacks.contains(tag))
                .forEach(found::warnOfIdleAttack);
        entry.readTags().forEach(found::checkSpelling);
        return found.warnings;
    }

    /** A game may have names of its own, so only one that is nearly ours is worth a warning. */
    private void checkSpelling(ReadTag read) {
        for (Attribute attribute : read.otherAttributes()) {
            warnIfMisspelt(attribute.name(), attribute.start(), read.attributeNames());
        }
        for (Tag child : read.otherChildren()) {
            if (read.childNames().stream().noneMatch(child::is)) {
                warnIfMisspelt(child.name(), child.start(), read.childNames());
            }
        }
        if (!entry.isMonster() && read.tag().equals(entry.tag())) {
            entry.tag().children("effect").stream()
                    .filter(effect -> !Entry.ACTIVE_TRIGGERS.contains(effect.word("trigger")))
                    .forEach(effect -> warnIfMisspelt(effect.word("trigger"), effect.start(), Entry.ACTIVE_TRIGGERS));
        }
    }

    private void warnIfMisspelt(String name, int offset, Collection<String> known) {
        Names.misspelt(name, known)
                .ifPresent(
                        meant -> warn(offset, path, "\"" + name + "\" is not read. Did you mean \"" + meant + "\"?"));
    }

    /** The server stops reading a number at the first character that is no digit. */
    private void checkWholeNumbers(Tag tag, Fields fields, ValuePath own) {
        for (Slot slot : fields.slots()) {
            Fields.holding(slot.name(), tag)
                    .filter(attribute -> !slot.name().equals(Entry.SPEED)
                            && Fields.number(attribute).isNumber())
                    .ifPresent(attribute -> checkWholeNumber(attribute, own.child(slot.name())));
        }
    }

    private void checkWholeNumber(Attribute attribute, ValuePath own) {
        Matcher digits = LEADING_DIGITS.matcher(attribute.value().strip());
        double there = digits.lookingAt() ? Double.parseDouble(digits.group()) : 0;
        double here = Fields.number(attribute).doubleValue();
        if (there != here) {
            warn(
                    attribute.start(),
                    own,
                    ManaServer.NAME + " reads \"" + attribute.value() + "\" as " + Numbers.plain(there)
                            + ". Here it is " + Numbers.plain(here) + ". Write a plain whole number.");
        }
    }

    private void checkItem() {
        for (Tag effect : entry.activeEffects()) {
            if (effect.child(Entry.ATTACK).isPresent()) {
                checkCase(effect.name(), effect.start(), path);
                checkCaseOfChoice(effect, "trigger", path);
            }
        }
        entry.handSlot().ifPresent(slot -> {
            ValuePath own = path.child(Entry.HANDS);
            entry.tag().children().stream()
                    .filter(equip -> equip.children().contains(slot))
                    .forEach(equip -> checkCase(equip.name(), equip.start(), own));
            checkCase(slot.name(), slot.start(), own);
            // A game names its own slots, so the type's value may have capitals.
            checkCaseOfName(slot, "type", own);
            checkCaseOfName(slot, Entry.REQUIRED, own);
        });
    }

    private void checkAttributes(Tag attributes) {
        ValuePath own = path.child(Entry.ATTRIBUTES);
        checkCase(attributes, Fields.ATTRIBUTES, own);
        checkWholeNumbers(attributes, Fields.ATTRIBUTES, own);
        attributes
                .attribute(Fields.MAGICAL_EVADE)
                .filter(evade -> Fields.number(evade).asDouble()
                        != attributes
                                .attribute(Fields.MAGIC_EVADE)
                                .map(Fields::number)
                                .map(JsonNode::asDouble)
                                .orElse(0.0))
                .ifPresent(evade -> warn(
                        evade.start(),
                        own.child(Fields.MAGICAL_EVADE),
                        ManaServer.NAME + " reads only \"magic-evade\". Editing the value here writes that name."));
        if (Entry.hasSpeedInPixels(attributes)) {
            warn(
                    attributes,
                    Entry.SPEED,
                    own.child(Entry.SPEED),
                    "A speed above " + Attributes.FASTEST
                            + " is read as pixels a second, as the oldest files give it. In tiles a second, it is "
                            + TypedText.show(Entry.readAttributes(attributes).path(Entry.SPEED)) + ".");
        }
        entry.tag().children(Entry.ATTRIBUTES).stream()
                .skip(1)
                .forEach(extra -> warn(extra, "", own, "Only a monster's first <attributes> is read."));
    }

    private void checkAttack(Tag attack, ValuePath own) {
        checkCase(attack, Fields.ATTACK, own);
        checkWholeNumbers(attack, Fields.ATTACK, own);
        if (attack.has(AttackTags.ELEMENT) && !AttackTags.hasKnownElement(attack)) {
            warn(
                    attack,
                    AttackTags.ELEMENT,
                    own.child(AttackTags.ELEMENT),
                    unknownElement(attack) + " Here the attack is neutral"
                            + (entry.isMonster() ? ", and " + ManaServer.NAME + " would discard it." : "."));
        }
        AttackTags dialect = entry.attackTags();
        // Read as physical, it does not meet the row's own warning of a missing type.
        if (entry.isMonster()
                && dialect.isOlderMonsters(attack)
                && Fields.holding(AttackTags.TYPE, attack).isEmpty()) {
            warn(
                    attack,
                    "",
                    own.child(AttackTags.TYPE),
                    ManaServer.NAME
                            + " would discard this attack: it has no type. Here it is physical, as in older files.");
        }
        List<String> older = dialect.olderAttributes(attack);
        if (!older.isEmpty()) {
            warn(
                    attack,
                    "",
                    own,
                    "It uses older spellings, which " + ManaServer.NAME + " ignores: " + String.join(", ", older)
                            + ".");
        }
        dialect.shared().keySet().stream()
                .filter(shared -> dialect.isOlderMonsters(attack) && !shared.isTakenBy(attack))
                .forEach(shared -> warn(
                        attack,
                        shared.field(),
                        own.child(shared.field()),
                        "This stands in place of the monster's " + shared.attribute()
                                + ", which a server from before 2013 would use instead."));
    }

    private void checkVulnerability(Tag vulnerability) {
        checkCase(vulnerability, Fields.VULNERABILITY, path);
        if (!AttackTags.hasKnownElement(vulnerability)) {
            warn(
                    vulnerability,
                    AttackTags.ELEMENT,
                    path,
                    unknownElement(vulnerability) + " This vulnerability changes nothing.");
        }
    }

    private void warnOfIdleAttack(Tag attack) {
        warn(
                attack,
                "",
                path,
                "This attack can never be chosen: it counts only directly inside "
                        + (entry.isMonster() ? "<monster>." : "an <effect> whose trigger is equip or in-inventory."));
    }

    private static String unknownElement(Tag tag) {
        return "There is no element \"" + tag.word(AttackTags.ELEMENT) + "\".";
    }

    private void checkCase(Tag tag, Fields fields, ValuePath own) {
        checkCase(tag.name(), tag.start(), own);
        for (Slot slot : fields.slots()) {
            Fields.holding(slot.name(), tag).ifPresent(attribute -> {
                checkCase(attribute.name(), attribute.start(), own);
                if (slot.shape().is(Shape.Choice.class)) {
                    checkCase(attribute.value(), attribute.start(), own);
                }
            });
        }
    }

    private void checkCaseOfName(Tag tag, String name, ValuePath own) {
        tag.attribute(name).ifPresent(attribute -> checkCase(attribute.name(), attribute.start(), own));
    }

    private void checkCaseOfChoice(Tag tag, String name, ValuePath own) {
        checkCaseOfName(tag, name, own);
        tag.attribute(name).ifPresent(attribute -> checkCase(attribute.value(), attribute.start(), own));
    }

    private void checkCase(String word, int offset, ValuePath own) {
        String small = word.toLowerCase(Locale.ROOT);
        if (!word.equals(small)) {
            warn(offset, own, ManaServer.NAME + " reads only \"" + small + "\", not \"" + word + "\".");
        }
    }

    private void warn(Tag tag, String attribute, ValuePath about, String message) {
        warn(tag.attribute(attribute).map(Attribute::start).orElse(tag.start()), about, message);
    }

    private void warn(int offset, ValuePath about, String message) {
        warnings.add(
                Problem.warning(about.toString(), message).at(entry.document().placeOf(offset)));
    }
}
