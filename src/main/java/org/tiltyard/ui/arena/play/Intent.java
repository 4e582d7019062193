package org.tiltyard.ui.arena.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.tiltyard.schema.text.Names;
import org.tiltyard.styles.action.moves.Command;
import org.tiltyard.styles.action.rows.FighterRow;

/** What a key or a chord asks for, with its place on the controls card. Specials and stances count in their row's order. */
enum Intent {
    LIGHT("Light attack", KeyCode.F, "Right shoulder"),
    HEAVY("Heavy attack; in the air, plunge", KeyCode.G, "North"),
    JUMP("Jump", KeyCode.SPACE, "South"),
    DODGE("Dodge", KeyCode.C, "East, with the sword drawn"),
    GUARD("Guard (hold); just after a swing, recover stamina", KeyCode.V, "Left shoulder"),
    FIRST_SPECIAL("First special (rising edge)", KeyCode.Z, "Left trigger + right shoulder"),
    SECOND_SPECIAL("Second special (whirlwind)", KeyCode.X, "Left trigger + north"),
    THIRD_SPECIAL("Third special (ground wave)", KeyCode.B, "Left trigger + west"),
    ULTIMATE("Ultimate, in a surge", KeyCode.M, "Left trigger + right shoulder + north"),
    LOCK("Lock on, or let go", KeyCode.T, "Press the right stick"),
    LOCK_LEFT("Move the lock left", KeyCode.LEFT, "Flick the right stick left"),
    LOCK_RIGHT("Move the lock right", KeyCode.RIGHT, "Flick the right stick right"),
    HEAL("Eat a herb", KeyCode.H, "Back"),
    ASSIST("The companion's assist attack", KeyCode.Q, "Left trigger + left shoulder"),
    FIRST_STANCE("First stance (high)", KeyCode.DIGIT6, "Left shoulder + north"),
    SECOND_STANCE("Second stance (middle)", KeyCode.DIGIT7, "Left shoulder + west"),
    THIRD_STANCE("Third stance (low)", KeyCode.DIGIT8, "Left shoulder + south");

    private final String meaning;
    private final KeyCode key;
    private final String chord;

    Intent(String meaning, KeyCode key, String chord) {
        this.meaning = meaning;
        this.key = key;
        this.chord = chord;
    }

    static Optional<Intent> ofKey(KeyCode code) {
        return Stream.of(values()).filter(intent -> intent.key == code).findFirst();
    }

    List<String> card() {
        return List.of(meaning, key.getName(), chord);
    }

    boolean isAttack() {
        return switch (this) {
            case LIGHT, HEAVY, FIRST_SPECIAL, SECOND_SPECIAL, THIRD_SPECIAL, ULTIMATE -> true;
            default -> false;
        };
    }

    /** The press that it is for a fighter. It goes by the row, so that a ban does not shift the other buttons. */
    Optional<String> word(FighterRow row) {
        return switch (this) {
            case FIRST_SPECIAL, SECOND_SPECIAL, THIRD_SPECIAL ->
                onThisButton(row.moves().specials(), FIRST_SPECIAL).map(Intent::specialWord);
            case FIRST_STANCE, SECOND_STANCE, THIRD_STANCE ->
                onThisButton(row.stances(), FIRST_STANCE).map(id -> Command.wordFor(Command.Button.STANCE, id));
            case ULTIMATE -> Optional.ofNullable(row.moves().ultimate()).map(Intent::specialWord);
            default -> Optional.of(Names.of(this));
        };
    }

    private static String specialWord(String id) {
        return Command.wordFor(Command.Button.SPECIAL, id);
    }

    private Optional<String> onThisButton(List<String> ids, Intent first) {
        return ids.stream().skip(ordinal() - first.ordinal()).findFirst();
    }
}
