package org.tiltyard.styles.action.brain;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.world.Crowd;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.styles.action.control.Steering;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.BrainRow;

/** The part of a brain that makes a companion: it keeps by a friend, fights the friend's foe, heals and assists. */
public final class Escort {
    public static final String ASSIST = "Assist";

    private final Fighter fighter;
    private final Steering steering;
    private final Predicate<Unit> threatensFriend = this::threatensFriend;
    private BrainSpec spec;
    private BrainRow.Escort row;
    private @Nullable Unit friend;
    private double gauge;
    private boolean assisting;
    private boolean friendNeedsHealing;
    private long healsAgainAt;
    private boolean keepingUp;
    private double friendX;
    private double friendY;

    private Escort(Fighter fighter, Steering steering, BrainSpec spec, BrainRow.Escort row) {
        this.fighter = fighter;
        this.steering = steering;
        this.spec = spec;
        this.row = row;
    }

    /** Carries on from a running one, after a live edit. */
    static Escort of(
            Fighter fighter, Steering steering, BrainSpec spec, BrainRow.Escort row, @Nullable Escort running) {
        Escort escort = running == null ? new Escort(fighter, steering, spec, row) : running;
        escort.gauge = Reading.resized(escort.gauge, escort.row.assistCapacity(), row.assistCapacity());
        escort.spec = spec;
        escort.row = row;
        return escort;
    }

    /** The friend's locked target, or else the nearest foe that fights within sight of the friend. */
    @Nullable
    Unit findFoe() {
        Crowd crowd = fighter.world().crowd();
        if (friend == null || !friend.isStanding()) {
            friend = crowd.nearest(fighter, fighter.team(), Double.POSITIVE_INFINITY, Escort::needsEscort);
            noteWhereTheFriendIs();
        }
        friendNeedsHealing = friend != null && friend.vitals().healthShare() < row.healBelow();
        if (friend == null) {
            return null;
        }
        Unit locked = friend instanceof Fighter leader ? leader.target() : null;
        if (locked != null && fighter.targeting().canAimAt(locked)) {
            return locked;
        }
        return crowd.nearest(friend, fighter.team().other(), spec.row().sight(), threatensFriend);
    }

    void follow() {
        if (friend != null && fighter.body().distanceTo(friend.body()) > row.walkBeyond()) {
            hurryTo(friend.body().x(), friend.body().y(), row.runBeyond());
        }
    }

    /**
     * Drops everything and runs after a friend who is about to get beyond the tether. Returns whether it does so. It starts
     * halfway between its running distance and its tether, since it needs time to reach its speed.
     */
    boolean keepsUp() {
        if (friend == null) {
            return false;
        }
        double gap = fighter.body().distanceTo(friend.body());
        double speedAway = fighter.elapsed() == 0
                ? 0
                : (gap - fighter.body().distanceTo(friendX, friendY)) / fighter.elapsedSeconds();
        double timeToRun = steering.run() / Math.max(fighter.numbers().body().acceleration(), Geometry.HAIR);
        noteWhereTheFriendIs();
        keepingUp = gap + Math.max(0, speedAway) * timeToRun > (comfortableGap() + row.tether()) / 2
                || (keepingUp && gap > comfortableGap());
        if (keepingUp) {
            fighter.controls().cancelMove();
            steering.goTo(friendX, friendY, steering.run());
        }
        return keepingUp;
    }

    private double comfortableGap() {
        return Math.min(row.runBeyond(), row.tether());
    }

    private void noteWhereTheFriendIs() {
        if (friend != null) {
            friendX = friend.body().x();
            friendY = friend.body().y();
        }
    }

    /** Goes to its place on the foe's flank: on whichever side it is already, and near enough to the friend to keep up. */
    void takeStation(Unit foe) {
        if (friend == null) {
            return;
        }
        Body from = foe.body();
        Body leader = friend.body();
        double scale = spec.row().circleAt() / Math.max(from.distanceTo(leader), Geometry.HAIR);
        double lineX = (leader.x() - from.x()) * scale;
        double lineY = (leader.y() - from.y()) * scale;
        double aside = lineX * (fighter.body().y() - from.y())
                - lineY * (fighter.body().x() - from.x());
        boolean clockwise = aside == 0 ? fighter.luck() > 0 : aside > 0;
        double cos = spec.flank().cosHalf();
        double sin = clockwise ? spec.flank().sinHalf() : -spec.flank().sinHalf();
        double offX = from.x() + lineX * cos - lineY * sin - leader.x();
        double offY = from.y() + lineX * sin + lineY * cos - leader.y();
        double kept = Math.min(1, comfortableGap() / Math.max(Geometry.length(offX, offY), Geometry.HAIR));

        hurryTo(leader.x() + offX * kept, leader.y() + offY * kept, row.walkBeyond());
    }

    /** Presses the assist attack if the friend has called for it since a tick. Returns whether it did. */
    boolean assists(Unit foe, long sinceTick) {
        Move assist = spec.assist();
        if (assist == null
                || !isAssistReady()
                || !(friend instanceof Fighter leader && leader.calledAssistSince(sinceTick))) {
            return false;
        }
        fighter.controls().perform(assist);
        fighter.world().events().tell(ActionEvents.ASSIST, fighter, foe, assist.name(), 0);
        assisting = true;
        return true;
    }

    void advance(boolean inAFight) {
        if (assisting) {
            gauge = 0;
            assisting = false;
        } else if (inAFight) {
            fill(row.assistRegen() * fighter.elapsedSeconds());
        }
    }

    void heal() {
        if (friend != null && friendNeedsHealing && fighter.status().mayAct() && fighter.now() >= healsAgainAt) {
            fighter.world()
                    .blows()
                    .heal(fighter, friend, row.heals() * friend.vitals().maxHealth());
            healsAgainAt = fighter.now() + fighter.duration(row.healEvery());
        }
    }

    void onLanded(Move move) {
        if (!move.name().equals(row.assist())) {
            fill(row.assistPerBlow());
        }
    }

    boolean isAssistReady() {
        return spec.assist() != null && gauge >= row.assistCapacity();
    }

    Reading assistGauge() {
        return new Reading(ASSIST, gauge, row.assistCapacity());
    }

    private void fill(double points) {
        gauge = Math.min(row.assistCapacity(), gauge + points);
    }

    private void hurryTo(double x, double y, double runBeyond) {
        if (!steering.isAt(x, y)) {
            steering.goTo(x, y, fighter.body().distanceTo(x, y) > runBeyond ? steering.run() : steering.walk());
        }
    }

    private boolean threatensFriend(Unit unit) {
        return friend != null
                && Fighter.fights(unit)
                && fighter.targeting().canAimAt(unit)
                && friend.body().distanceTo(unit.body()) <= spec.row().sight();
    }

    private static boolean needsEscort(Unit unit) {
        return unit.canBeHurt() && !unit.body().isRooted();
    }
}
