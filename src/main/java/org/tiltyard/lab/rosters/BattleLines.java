package org.tiltyard.lab.rosters;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.sim.space.Arena;
import org.tiltyard.sim.space.Geometry;

/**
 * Stands an army in lines that face its foe, so that armies of different units start alike.
 *
 * @param x where the middle of the front line is to be, if the arena has room behind it
 * @param towardX with {@code towardY}, the way to the foe. The lines lie across the larger of the two
 */
public record BattleLines(Arena arena, double x, double y, double towardX, double towardY) {
    /** The room between neighbours, and the least distance between their centres, in meters. */
    private static final double ELBOW_ROOM = 0.4;

    private static final double LEAST_GAP = 1;

    /** An army stands about this many times as wide as it is deep. */
    private static final double WIDTH_BY_DEPTH = 2;

    private static final int DECIMALS = 2;

    /** @param placement the fields that each of its placements starts from, such as its unit and its level */
    public record Squad(Value placement, double radius, int count) {
        double gap() {
            return Math.max(LEAST_GAP, 2 * radius + ELBOW_ROOM);
        }
    }

    private record Line(Squad squad, int count, double behind) {}

    /** The width and the depth that a squad takes where nothing is in its way. */
    public static Arena roomFor(Squad squad) {
        int abreast = abreast(squad.count);
        return new Arena(Math.ceil((double) squad.count / abreast) * squad.gap(), abreast * squad.gap());
    }

    /** One placement for each line. The first squad is in front. */
    public List<Value> of(List<Squad> squads) {
        boolean facesEastOrWest = Math.abs(towardX) >= Math.abs(towardY);
        double length = facesEastOrWest ? arena.width() : arena.height();
        double breadth = facesEastOrWest ? arena.height() : arena.width();
        double forward = (facesEastOrWest ? towardX : towardY) < 0 ? -1 : 1;
        List<Line> lines = linesOf(squads, breadth);
        double depth = lines.isEmpty() ? 0 : lines.get(lines.size() - 1).behind + LEAST_GAP;
        double wanted = facesEastOrWest ? x : y;
        double front = forward > 0 ? Math.max(wanted, depth) : Math.min(wanted, length - depth);
        return lines.stream()
                .map(line -> {
                    double half = Math.min(breadth, line.count * line.squad.gap()) / 2;
                    double along = Geometry.clamp(front - forward * line.behind, 0, length);
                    double across = Geometry.clamp(facesEastOrWest ? y : x, half, breadth - half);
                    return placed(
                                    line.squad.placement,
                                    facesEastOrWest ? along : across,
                                    facesEastOrWest ? across : along)
                            .with("count", Value.of(line.count))
                            .with("formation", Value.of(facesEastOrWest ? "column" : "row"))
                            .with("gap", Value.of(Numbers.round(line.squad.gap(), DECIMALS)));
                })
                .toList();
    }

    public static Value placed(Value placement, double x, double y) {
        return placement
                .with("x", Value.of(Numbers.round(x, DECIMALS)))
                .with("y", Value.of(Numbers.round(y, DECIMALS)));
    }

    private static List<Line> linesOf(List<Squad> squads, double breadth) {
        int abreast = abreast(squads.stream().mapToInt(Squad::count).sum());
        List<Line> lines = new ArrayList<>();
        for (Squad squad : squads) {
            int most = Math.max(1, Math.min(abreast, (int) (breadth / squad.gap())));
            for (int left = squad.count; left > 0; left -= most) {
                Line ahead = lines.isEmpty() ? null : lines.get(lines.size() - 1);
                lines.add(new Line(
                        squad,
                        Math.min(most, left),
                        ahead == null ? 0 : ahead.behind + (ahead.squad.gap() + squad.gap()) / 2));
            }
        }
        return lines;
    }

    private static int abreast(int units) {
        return (int) Math.min(units, Math.ceil(Math.sqrt(WIDTH_BY_DEPTH * units)));
    }
}
