package org.tiltyard.io.mana;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.tiltyard.io.xml.NewTag;
import org.tiltyard.io.xml.Splice;
import org.tiltyard.io.xml.Tag;

/**
 * Turns a run of like tags into an edited list. The list says only what its members hold, so each is first traced to the
 * tag that it came from: that tag's layout, and the attributes that are the game's own, then stay with it.
 */
final class TagList {
    /** How one kind of tag holds its values. */
    interface Dialect {
        Fields fields();

        ObjectNode read(Tag tag);

        void write(Tag tag, JsonNode wanted, Splice splice);

        NewTag create(JsonNode wanted);
    }

    /**
     * @param source the tag that it was, or is a copy of
     * @param inPlace whether it is written into that tag, where it stands
     */
    record Member(JsonNode wanted, Optional<Tag> source, boolean inPlace) {}

    private record Pairing(int old, int fresh, int differences) {}

    private final List<Tag> tags;
    private final List<Member> members = new ArrayList<>();

    TagList(List<Tag> tags, JsonNode wanted, Dialect dialect) {
        this.tags = tags;
        List<Pairing> pairings = pairings(tags.stream().map(dialect::read).toList(), wanted, dialect.fields());
        Map<Integer, Integer> origins = origins(pairings, wanted.size());
        int lastInPlace = -1;
        for (int place = 0; place < wanted.size(); place++) {
            Integer origin = origins.get(place);
            boolean inPlace = origin != null && origin > lastInPlace;
            lastInPlace = origin == null ? lastInPlace : Math.max(lastInPlace, origin);
            Optional<Integer> source = origin == null ? original(place, pairings) : Optional.of(origin);
            members.add(new Member(wanted.get(place), source.map(tags::get), inPlace));
        }
    }

    List<Member> members() {
        return members;
    }

    /** @param first takes the new tags when there are no old ones to put them beside */
    void write(Dialect dialect, Splice splice, Consumer<List<NewTag>> first) {
        if (tags.isEmpty()) {
            if (!members.isEmpty()) {
                first.accept(members.stream()
                        .map(member -> dialect.create(member.wanted()))
                        .toList());
            }
            return;
        }
        List<Tag> kept = members.stream()
                .filter(Member::inPlace)
                .flatMap(member -> member.source().stream())
                .toList();
        tags.stream().filter(tag -> !kept.contains(tag)).forEach(splice::remove);
        int passed = 0;
        for (Member member : members) {
            if (member.inPlace()) {
                dialect.write(kept.get(passed++), member.wanted(), splice);
            } else if (passed == 0) {
                splice.addBefore(kept.get(0), markupOf(member, kept.get(0), dialect, splice));
            } else {
                splice.addAfter(kept.get(passed - 1), markupOf(member, kept.get(passed - 1), dialect, splice));
            }
        }
    }

    private static String markupOf(Member member, Tag neighbour, Dialect dialect, Splice splice) {
        return member.source()
                .map(tag -> splice.copyOf(tag, copy -> dialect.write(tag, member.wanted(), copy)))
                .orElseGet(() -> splice.markupOf(dialect.create(member.wanted()), neighbour));
    }

    /** The likest first, and of those the nearest. */
    private static List<Pairing> pairings(List<ObjectNode> old, JsonNode wanted, Fields fields) {
        List<Pairing> pairings = new ArrayList<>();
        for (int fresh = 0; fresh < wanted.size(); fresh++) {
            for (int place = 0; place < old.size(); place++) {
                pairings.add(new Pairing(
                        place,
                        fresh,
                        fields.differing(old.get(place), wanted.get(fresh)).size()));
            }
        }
        pairings.sort(Comparator.comparingInt(Pairing::differences)
                .thenComparingInt(pairing -> Math.abs(pairing.old() - pairing.fresh())));
        return pairings;
    }

    /** Each member's old place. A list of the same length keeps its order, unless a member is plainly another's tag. */
    private Map<Integer, Integer> origins(List<Pairing> pairings, int length) {
        Map<Integer, Integer> origins = new HashMap<>();
        boolean moved = length != tags.size();
        for (Pairing pairing : pairings) {
            if (!origins.containsKey(pairing.fresh()) && !origins.containsValue(pairing.old())) {
                origins.put(pairing.fresh(), pairing.old());
                moved |= pairing.differences() == 0 && pairing.old() != pairing.fresh();
            }
        }
        if (!moved) {
            origins.replaceAll((fresh, old) -> fresh);
        }
        return origins;
    }

    /** The tag that an added member duplicates, with its id changed and perhaps a few values tuned. */
    private Optional<Integer> original(int place, List<Pairing> pairings) {
        return pairings.stream()
                .filter(pairing -> pairing.fresh() == place)
                .findFirst()
                .filter(pairing -> 2 * pairing.differences()
                        <= tags.get(pairing.old()).attributes().size())
                .map(Pairing::old);
    }
}
