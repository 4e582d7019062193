package org.tiltyard.styles.gunfight.fight;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.damage.DamagePipeline;
import org.tiltyard.combat.world.Mechanism;
import org.tiltyard.combat.world.World;
import org.tiltyard.styles.gunfight.dice.Roll;
import org.tiltyard.styles.gunfight.fighter.Fight;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.fighter.ModifierSum;
import org.tiltyard.styles.gunfight.fighter.Plan;
import org.tiltyard.styles.gunfight.fighter.Referee;
import org.tiltyard.styles.gunfight.rows.DifficultyRow;
import org.tiltyard.styles.gunfight.rows.EquipmentRow;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.terms.Occasion;
import org.tiltyard.styles.gunfight.terms.Pace;

/** The turn. Once everyone has declared: move, make ready, fire, brawl. */
public final class Gunfight extends Mechanism implements Fight {
    private final World world;
    private final List<Gunfighter> fighters = new ArrayList<>();
    private final InitiativeOrder movers = new InitiativeOrder();
    private final ModifierSum sum = new ModifierSum();
    private final Narrator narrator;
    private final Shooting shooting;
    private final Brawl brawl;
    private final DamagePipeline pipeline;
    private @Nullable Tactician tactician;
    private long turnsPlayed;

    Gunfight(World world) {
        this.world = world;
        narrator = new Narrator(world.events());
        shooting = new Shooting(this);
        brawl = new Brawl(this);
        pipeline = new DamagePipeline(world);
    }

    public static Gunfight joinedIn(World world) {
        return world.mechanism(Gunfight.class, Gunfight::new);
    }

    /** Empty in a match of another style. */
    public static Optional<Gunfight> in(World world) {
        return Optional.ofNullable(world.mechanismIfAny(Gunfight.class));
    }

    public List<Gunfighter> fighters() {
        return List.copyOf(fighters);
    }

    /** Every roll and deed so far. It is kept only while somebody reads the match's events. */
    public List<LogEntry> log() {
        return narrator.entries();
    }

    @Override
    public void arbitrate() {
        movers.clear();
        for (int place = 0; place < fighters.size(); place++) {
            fighters.get(place).movement().beginTurn();
        }
        if (world.tick() == 0) {
            fighters.forEach(this::arrive);
        } else {
            move();
        }
    }

    @Override
    public void strike() {
        if (world.tick() > 0) {
            for (int place = 0; place < fighters.size(); place++) {
                makeReady(fighters.get(place));
            }
            shooting.playOut();
            brawl.playOut();
        }
        settle();
        turnsPlayed = world.tick();
    }

    @Override
    public void enter(Gunfighter fighter) {
        fighters.add(fighter);
    }

    int size() {
        return fighters.size();
    }

    Gunfighter fighter(int place) {
        return fighters.get(place);
    }

    Narrator narrator() {
        return narrator;
    }

    @Override
    public void choose(Gunfighter fighter, Plan plan) {
        if (tactician == null) {
            tactician = new Tactician(fighter);
        }
        tactician.choose(fighter, plan);
    }

    @Override
    public void refused(Gunfighter fighter, String reason) {
        narrator.refused(fighter, reason);
    }

    @Override
    public long turnAtHand() {
        return turnsPlayed + 1;
    }

    /** Lands the blows made so far, so that whoever acts next meets their effects. */
    void settle() {
        pipeline.landAll();
        for (int place = 0; place < fighters.size(); place++) {
            Referee.checkState(fighters.get(place));
            narrator.fallOf(fighters.get(place));
        }
    }

    @Override
    public @Nullable Gunfighter named(String name) {
        return fighters.stream()
                .filter(fighter -> fighter.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    private void arrive(Gunfighter fighter) {
        narrator.arrival(fighter);
        DifficultyRow difficulty = fighter.tables().surprise();
        if (difficulty != null) {
            sum.start(narrator.isHeard())
                    .add(
                            "Base",
                            fighter.rules()
                                    .checks()
                                    .targetNumber(fighter.attributes().speed(), 0));
            sum.add("Difficulty", difficulty.change());
            sum.addEquipment(fighter, EquipmentRow::check);
            int roll = Roll.D100.with(fighter.streams().check());
            if (roll > sum.total()) {
                fighter.failToNotice();
            }
            narrator.speedCheck(fighter, roll, sum);
        }
    }

    /** The lowest d100 moves first, and whoever yields moves after everyone else. */
    private void move() {
        for (int place = 0; place < fighters.size(); place++) {
            Gunfighter fighter = fighters.get(place);
            if (!fighter.isDefeated() && fighter.plan().pace != Pace.STILL) {
                int wait = fighter.spec().temperament().yields() ? Roll.D100.highest() : 0;
                movers.add(fighter, -(Roll.D100.with(fighter.streams().order()) + wait));
            }
        }
        for (int place = 0; place < movers.size(); place++) {
            Gunfighter mover = movers.fighter(place);
            mover.movement().carryOut(mover.plan());
            mover.aimState().loseAim();
            narrator.move(mover, (int) ((-movers.score(place) - 1) % Roll.D100.highest() + 1));
        }
    }

    /** Aiming comes before the shooting, so that a wound this turn spoils it. */
    private void makeReady(Gunfighter fighter) {
        Plan plan = fighter.plan();
        Gun gun = fighter.loadout().inHand();
        if (fighter.isDefeated()) {
            return;
        }
        fighter.body().face(plan.target.body());
        if (gun == null) {
            return;
        }
        switch (plan.action) {
            case AIM -> {
                fighter.aimState().store(plan, fighter.rules().hit());
                narrator.readied(fighter, Occasion.AIM);
            }
            case RELOAD -> {
                gun.reload();
                fighter.aimState().loseAim();
                narrator.readied(fighter, Occasion.RELOAD);
            }
            case CLEAR -> {
                gun.jam(false);
                narrator.readied(fighter, Occasion.CLEAR);
            }
            case DRAW -> {
                fighter.loadout().draw(fighter.loadout().placeToDraw(plan.count));
                fighter.aimState().loseAim();
                narrator.readied(fighter, Occasion.DRAW);
            }
            default -> {}
        }
        if (!plan.action.pointsAGun()) {
            fighter.aimState().lower();
        }
        Referee.checkState(fighter);
    }
}
