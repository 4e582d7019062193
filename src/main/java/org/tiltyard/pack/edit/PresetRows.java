package org.tiltyard.pack.edit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.projectile.ProjectileRow;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.styles.action.rows.BotRow;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.rows.MoveRow;
import org.tiltyard.styles.troop.rows.TroopRow;

/** Writes the rows of one {@link Preset}, and hands them to their owner. */
final class PresetRows {
    /** What one hit is taken to deal, for an owner that has no attack yet. */
    private static final double USUAL_HIT = 20;

    private final ValuePath owner;
    private final Object ownRow;
    private Pack pack;
    private Variant changes = Variant.NONE;

    PresetRows(Pack pack, ValuePath owner) {
        this.pack = pack;
        this.owner = owner;
        ownRow = pack.row(Tables.named(owner.table()), owner.id());
    }

    Variant changes() {
        return changes;
    }

    /** It is a move for a fighter that presses buttons. A brain or a troop presses none, and casts it. */
    void addFlask() {
        String heal = "{'type': 'heal', 'amount': %s}".formatted(share(health(), 0.4));
        if (!(ownRow instanceof FighterRow fighter) || (fighter.brain() != null && fighter.bot() == null)) {
            giveAbility(
                    "flask",
                    "{'type': 'cast', 'title': 'Flask', 'at': 'self', 'castTime': 1, 'uses': 3, 'if': 'self.health < self.maxHealth * 0.35', 'do': [%s]}"
                            .formatted(heal));
            return;
        }
        String flask = add(
                MoveRow.TABLE,
                "flask",
                "{'title': 'Flask', 'startup': 0.6, 'recovery': 0.4, 'uses': 3, 'clip': 'cast', 'do': [%s]}"
                        .formatted(heal));
        insert(owner.child("moves").child("specials"), Value.of(flask), false);
        if (fighter.bot() != null) {
            String rule =
                    "{'action': 'special', 'move': '%s', 'when': [{'type': 'below', 'sense': 'health', 'value': 0.35}]}";
            insert(BotRow.TABLE.path(fighter.bot()).child("rules"), parse(rule.formatted(flask)), true);
        }
    }

    void addPoison() {
        leaveOnHit(
                effect(
                        "poison",
                        "{'title': 'Poison', 'period': 1, 'do': [{'type': 'damage', 'amount': %s}], 'maxStacks': 3, 'tags': ['toxic'], 'look': 'bubbles'}"
                                .formatted(share(hit(), 0.1))),
                6);
    }

    void addBurn() {
        leaveOnHit(
                effect(
                        "burn",
                        "{'title': 'Burn', 'period': 0.5, 'do': [{'type': 'damage', 'amount': %s}], 'tags': ['fire'], 'look': 'fire'}"
                                .formatted(share(hit(), 0.15))),
                3);
    }

    void addLifeSteal() {
        doOnHit("life-steal", "{'type': 'heal', 'on': 'self', 'amount': '=dealt * 0.25'}");
    }

    void addThorns() {
        giveAbility(
                "thorns",
                "{'type': 'trigger', 'title': 'Thorns', 'when': 'hurt', 'if': 'melee', 'do': [{'type': 'damage', 'amount': '=dealt * 0.3'}]}");
    }

    void addSecondPhase() {
        String fury = add(
                EffectRow.TABLE,
                "fury",
                "{'title': 'Fury', 'modifiers': [{'stat': 'damage', 'percent': 25}, {'stat': 'attackSpeed', 'percent': 15}, {'stat': 'speed', 'percent': 20}], 'tags': ['phase2'], 'look': 'flames'}");
        giveAbility(
                "second-phase",
                "{'type': 'trigger', 'title': 'Second phase', 'when': 'hurt', 'if': 'self.health < self.maxHealth / 2', 'uses': 1, 'do': [{'type': 'apply', 'effect': '%s', 'on': 'self'}]}"
                        .formatted(fury));
    }

    void addSummon() {
        giveAbility(
                "summon",
                "{'type': 'cast', 'title': 'Summon', 'at': 'self', 'castTime': 1, 'cooldown': 15, 'uses': 3, 'do': [{'type': 'summon', 'unit': '%s', 'count': 2}]}"
                        .formatted(minion()));
    }

    /** A weak unit of its summoner's style. */
    private ValuePath minion() {
        String health = Numbers.plain(Math.max(1, Numbers.significant(health() * 0.1, 2)));
        String damage = share(hit(), 0.3);
        if (ownRow instanceof TroopRow) {
            return TroopRow.TABLE.path(add(
                    TroopRow.TABLE,
                    "minion",
                    "{'title': 'Minion', 'health': %s, 'damage': %s, 'radius': 0.3, 'deployTime': 0, 'look': 'fangs'}"
                            .formatted(health, damage)));
        }
        String bite = add(
                MoveRow.TABLE,
                "minion-bite",
                "{'title': 'Minion bite', 'damage': %s, 'startup': 0.4, 'recovery': 0.9, 'reach': 1.3, 'lunge': 0.6, 'clip': 'bite'}"
                        .formatted(damage));
        return FighterRow.TABLE.path(add(
                FighterRow.TABLE,
                "minion",
                "{'title': 'Minion', 'health': %s, 'look': 'wolf', 'moves': {'lights': ['%s']}, 'guard': {'arc': 0}, 'combo': {'lasts': 0}, 'counter': {'window': 0}}"
                        .formatted(health, bite)));
    }

    private void leaveOnHit(String effect, int seconds) {
        String use = "'effect': '%s', 'duration': %s".formatted(effect, seconds);
        if (ownRow instanceof ProjectileRow) {
            insert(owner.child("effects"), parse("{" + use + "}"), false);
        } else {
            doOnHit(effect + "-on-hit", "{'type': 'apply', " + use + "}");
        }
    }

    private void doOnHit(String id, String action) {
        if (ownRow instanceof MoveRow) {
            insert(owner.child("do"), parse(action), false);
        } else {
            giveAbility(
                    id,
                    "{'type': 'trigger', 'title': '%s', 'when': 'hit', 'do': [%s]}"
                            .formatted(Names.spoken(id), action));
        }
    }

    /** A game has one poison, so an effect of this id that works over time is used as it stands. */
    private String effect(String id, String text) {
        ValuePath row = EffectRow.TABLE.path(id);
        boolean serves = pack.has(row)
                && pack.whyUnusable(row).isEmpty()
                && !pack.row(EffectRow.TABLE, id).actions().isEmpty();
        return serves ? id : add(EffectRow.TABLE, id, text);
    }

    private void giveAbility(String id, String text) {
        insert(owner.child("abilities"), Value.of(add(AbilityRow.TABLE, id, text)), false);
    }

    /** Returns the id of a row with these values, which it adds unless an earlier preset has. No row is overwritten. */
    private String add(Table<?> table, String wanted, String text) {
        Value row = parse(text);
        Optional<String> same = pack.ids(table).stream()
                .filter(id -> pack.cursor(table.path(id)).get().equals(row))
                .findFirst();
        if (same.isPresent()) {
            return same.get();
        }
        String id = RowEdits.freeId(pack, table, wanted);
        change(row.at(table.path(id)));
        return id;
    }

    private void insert(ValuePath list, Value entry, boolean first) {
        List<Value> entries = new ArrayList<>(pack.cursor(list).get().elements());
        if (!entries.contains(entry)) {
            entries.add(first ? 0 : entries.size(), entry);
            change(Value.list(entries).at(list));
        }
    }

    private void change(Variant change) {
        changes = changes.then(change);
        pack = pack.with(change);
    }

    private double health() {
        return ownRow instanceof FighterRow fighter ? fighter.health() : ((TroopRow) ownRow).health();
    }

    /** The damage of its owner's usual hit. */
    private double hit() {
        double damage;
        if (ownRow instanceof FighterRow fighter) {
            damage = RowEdits.partsOf(pack, owner).stream()
                            .filter(part -> part.table().equals(MoveRow.TABLE.name()))
                            .mapToDouble(this::damageOf)
                            .filter(each -> each > 0)
                            .findFirst()
                            .orElse(0)
                    * fighter.might();
        } else {
            damage = damageOf(owner);
        }
        return damage > 0 ? damage : USUAL_HIT;
    }

    private double damageOf(ValuePath row) {
        return pack.workedCursor(row.child("damage"), 1).get().number().orElse(0);
    }

    private static String share(double whole, double share) {
        return Numbers.plain(Numbers.significant(whole * share, 2));
    }

    /** The texts above are JSON with single quotes, which need no escapes in Java. */
    private static Value parse(String text) {
        try {
            return Value.of(JsonTrees.read(text.replace('\'', '"')));
        } catch (IOException mistyped) {
            throw new UncheckedIOException(mistyped);
        }
    }
}
