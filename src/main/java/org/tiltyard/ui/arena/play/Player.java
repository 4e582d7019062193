package org.tiltyard.ui.arena.play;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.moves.Command;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.MoveRow;
import org.tiltyard.ui.arena.board.Arenas;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.ViewOptions;

/**
 * A person in control of one action fighter. Keys reach it only while the arena has the focus, so that they never leak
 * into an editor, nor typing into the fight.
 */
public final class Player {
    /** The stick is recorded to this many decimals, so that a trembling hand does not fill the replay. */
    private static final int STICK_DECIMALS = 1;

    private final ScenarioSelection scenarios;
    private final FightPlayer fightPlayer;
    private final Selection selection;
    private final Arenas arenas;
    private final Supplier<Pad> pads = new Gamepads();
    private final Chords chords = new Chords();
    private final Set<KeyCode> keysDown = EnumSet.noneOf(KeyCode.class);
    private final ReadOnlyBooleanWrapper inControl = new ReadOnlyBooleanWrapper();
    private Held sent = Held.NOTHING;
    private String scenarioPlayed = "";
    private boolean pickingUp;
    private boolean charging;
    /** In a fight that was brought back, the fighter may still be holding what was held when it was kept. */
    private boolean heldIsUnknown;

    public Player(
            ScenarioSelection scenarios,
            FightPlayer fightPlayer,
            Selection selection,
            Arenas arenas,
            ViewOptions options) {
        this.scenarios = scenarios;
        this.fightPlayer = fightPlayer;
        this.selection = selection;
        this.arenas = arenas;
        arenas.addEventHandler(KeyEvent.KEY_PRESSED, this::keyPressed);
        arenas.addEventHandler(KeyEvent.KEY_RELEASED, key -> {
            keysDown.remove(key.getCode());
            sendHeld();
        });
        arenas.focusedProperty().addListener((property, was, is) -> keysDown.clear());
        arenas.turnBy(() -> options.turnsToLock().get() ? turnToLock() : 0);
        arenas.hintBy(this::hint);
    }

    public ReadOnlyBooleanProperty inControl() {
        return inControl.getReadOnlyProperty();
    }

    public boolean canTakeControl() {
        return selection.unit().filter(Fighter.class::isInstance).isPresent();
    }

    /** Takes the selected fighter, or lets go of the one being played. */
    public void toggleControl() {
        if (inControl.get()) {
            letGo();
        } else if (canTakeControl()) {
            if (fightPlayer.b().match().isOver()) {
                fightPlayer.restart();
            }
            takeControl();
        }
    }

    private void takeControl() {
        fightPlayer.press(selection.unitIndex().get(), Press.of(Press.TAKE_CONTROL));
        sent = Held.NOTHING;
        heldIsUnknown = false;
        scenarioPlayed = scenarios.scenarioId();
        inControl.set(true);
        fightPlayer.playing().set(true);
        arenas.options().showTheArena();
        arenas.camera().follow();
        arenas.requestFocus();
    }

    /** Whoever restarts the fight that they are playing means to try again. */
    private boolean wasRestarted() {
        return !fightPlayer.replay().hasPresses()
                && arenas.isFocused()
                && scenarioPlayed.equals(scenarios.scenarioId());
    }

    /** Takes up a fighter that was being played in the fight just brought back, once that fight has reached its tick. */
    public void pickUp() {
        pickingUp = true;
    }

    public void letGo() {
        send(Press.of(Press.RELEASE_CONTROL));
        inControl.set(false);
    }

    /** Called once a frame. */
    public void poll(double realSeconds) {
        if (pickingUp && !fightPlayer.isCatchingUp()) {
            pickingUp = false;
            heldIsUnknown = true;
            scenarioPlayed = scenarios.scenarioId();
            inControl.set(playedByHand().isPresent());
        }
        if (!inControl.get()) {
            return;
        }
        if (wasRestarted() && canTakeControl()) {
            takeControl();
        }
        Optional<Fighter> fighter = played();
        if (fighter.isEmpty() || fightPlayer.b().match().isOver()) {
            inControl.set(false);
            return;
        }
        chords.read(pads.get(), realSeconds, fighter.get().scabbard().isDrawn()).forEach(this::send);
        if (!heldIsUnknown || fightPlayer.playing().get()) {
            sendHeld();
        }
    }

    private Optional<Fighter> played() {
        return inControl.get() ? playedByHand() : Optional.empty();
    }

    private Optional<Fighter> playedByHand() {
        return fightPlayer.b().match().units().stream()
                .filter(Fighter.class::isInstance)
                .map(Fighter.class::cast)
                .filter(Fighter::isPlayed)
                .findFirst();
    }

    private void keyPressed(KeyEvent key) {
        if (!inControl.get()
                || key.isShortcutDown()
                || key.isAltDown()
                || key.getCode().isFunctionKey()
                || key.getCode() == KeyCode.TAB) {
            return;
        }
        key.consume();
        if (key.getCode() == KeyCode.ESCAPE) {
            toggleControl();
        } else if (keysDown.add(key.getCode())) {
            sendHeld();
            Intent.ofKey(key.getCode()).filter(intent -> intent != Intent.GUARD).ifPresent(this::send);
        }
    }

    /** An attack that may be charged is held until its key comes up. */
    private void send(Intent intent) {
        played().ifPresent(fighter -> intent.word(fighter.numbers()).ifPresent(word -> {
            boolean charges = intent.isAttack() && fighter.moves().all().anyMatch(Move::canBeCharged);
            charging |= charges;
            send(new Press(0, word, charges ? MoveRow.LONGEST_HOLD : 0, 0, 0));
        }));
    }

    private void send(Press press) {
        played().ifPresent(fighter -> fightPlayer.press(fighter.index(), press));
    }

    /** Only changes are recorded. */
    private void sendHeld() {
        Held held = onKeyboard().and(chords.held());
        Point2D lean = arenas.camera().direction(held.stickX(), held.stickY());
        Held now = new Held(onStick(lean.getX()), onStick(lean.getY()), held.running(), held.guarding());
        if (heldIsUnknown
                || now.stickX() != sent.stickX()
                || now.stickY() != sent.stickY()
                || now.running() != sent.running()) {
            send((now.running() ? Command.Button.RUN : Command.Button.MOVE).press(now.stickX(), now.stickY()));
        }
        if (heldIsUnknown || now.guarding() != sent.guarding()) {
            send((now.guarding() ? Command.Button.GUARD : Command.Button.RELEASE_GUARD).press(0, 0));
        }
        if (charging
                && !chords.isAttackHeld()
                && keysDown.stream().flatMap(key -> Intent.ofKey(key).stream()).noneMatch(Intent::isAttack)) {
            charging = false;
            send(Command.Button.RELEASE_CHARGE.press(0, 0));
        }
        sent = now;
        heldIsUnknown = false;
    }

    private static double onStick(double lean) {
        return Numbers.round(Geometry.clamp(lean, -1, 1), STICK_DECIMALS);
    }

    private Held onKeyboard() {
        return new Held(
                axis(KeyCode.A, KeyCode.D),
                axis(KeyCode.W, KeyCode.S),
                keysDown.contains(KeyCode.SHIFT),
                keysDown.contains(KeyCode.V));
    }

    private int axis(KeyCode less, KeyCode more) {
        return Boolean.compare(keysDown.contains(more), keysDown.contains(less));
    }

    /** The turn that puts the locked target straight up the screen. */
    private double turnToLock() {
        return played().flatMap(fighter -> Optional.ofNullable(fighter.target())
                        .map(target -> -Math.PI / 2
                                - Math.atan2(
                                        target.body().y() - fighter.body().y(),
                                        target.body().x() - fighter.body().x())))
                .orElse(0.0);
    }

    private String hint() {
        if (!inControl.get()) {
            return "";
        }
        if (!arenas.isFocused()) {
            return "Click the arena to go on playing";
        }
        return (fightPlayer.playing().get() ? "You are playing" : "Paused") + " · F1 controls · Esc lets go";
    }
}
