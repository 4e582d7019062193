package org.tiltyard.ui.editors.link;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.io.sources.mapping.Mapping;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.Widgets;

/** The controls for one field of a source, and what it comes to in a sample row. */
final class MappingLine {
    static final List<String> HEADINGS =
            List.of("Field", "From", "Scale", "Inverse", "Part", "Whole", "Default", "Words");

    private static final Shape.Numeric SCALES = new Shape.Numeric(false, Quantity.NUMBER, -1e9, 1e9);
    private static final Shape.Numeric PARTS = new Shape.Numeric(true, Quantity.NUMBER, -1000, 1000);
    private static final double FROM_WIDTH = 380;
    private static final int NUMBER_COLUMNS = 3;
    private static final int WORDS_COLUMNS = 7;

    private final String field;
    private final Label label;
    private final ComboBox<String> from = new DropDown<>();
    private final TextField scale = new TextField();
    private final CheckBox inverse = new CheckBox();
    private final TextField part = new TextField();
    private final CheckBox whole = new CheckBox();
    private final TextField fallback = new TextField();
    private final TextField words = new TextField();
    private final Label outcome = new Label();

    private Map<String, String> shownWords = Map.of();
    private boolean showing;
    private boolean isWholeChosen;

    /** @param changed hears of each change that the designer makes */
    MappingLine(String field, Consumer<MappingLine> changed) {
        this.field = field;
        label = new Label(field);
        label.setMinWidth(Region.USE_PREF_SIZE);
        from.setEditable(true);
        from.setPrefWidth(FROM_WIDTH);
        from.setPromptText("Not linked");
        scale.setPromptText("1");
        name(from, "from", "Where " + field + " stands in the game's row. Leave it empty not to link it.");
        name(scale, "scale", "Ours is the game's number times this: 0.001 for milliseconds, 1/60 for frames.");
        name(inverse, "inverse", "Ours is the scale divided by the game's number, as for attacks a second.");
        name(part, "part", "Which number of a cell such as 1-4, from 1. -1 is the last.");
        name(whole, "whole", "The game stores a whole number here, so edits keep to those.");
        name(fallback, "default", "What the game takes when the value is absent or empty, in its own units.");
        name(words, "words", "The game's words or codes for our values, as in 0=ground, 1=air.");
        words.setPrefColumnCount(WORDS_COLUMNS);
        outcome.setId("link-" + field.replace('.', '-') + "-outcome");
        Stream.of(scale, part, fallback).forEach(text -> text.setPrefColumnCount(NUMBER_COLUMNS));
        Stream.of(
                        from.getEditor().textProperty(),
                        scale.textProperty(),
                        part.textProperty(),
                        fallback.textProperty(),
                        words.textProperty(),
                        inverse.selectedProperty(),
                        whole.selectedProperty())
                .forEach(choice -> choice.addListener((property, was, is) -> {
                    if (!showing) {
                        isWholeChosen |= property.equals(whole.selectedProperty());
                        changed.accept(this);
                    }
                }));
    }

    String field() {
        return field;
    }

    /** Until the designer has clicked that box, it is guessed afresh from the values. */
    boolean isWholeChosen() {
        return isWholeChosen;
    }

    void showWhole(boolean isWhole) {
        showing = true;
        whole.setSelected(isWhole);
        showing = false;
    }

    /** One for each heading, and then the outcome. */
    List<Node> nodes() {
        return List.of(label, from, scale, inverse, part, whole, fallback, words, outcome);
    }

    /** @throws BadInput when the scale or the part is no number, or the words are no pairs */
    Optional<Mapping> mapping() {
        String address = from.getEditor().getText().strip();
        return address.isEmpty()
                ? Optional.empty()
                : Optional.of(new Mapping(
                        address,
                        scale.getText().isBlank()
                                ? 1
                                : VariedValue.numberWithin(field + ", scale", scale.getText(), SCALES),
                        inverse.isSelected(),
                        part.getText().isBlank()
                                ? null
                                : (int) VariedValue.numberWithin(field + ", part", part.getText(), PARTS),
                        typedWords(),
                        whole.isSelected(),
                        fallback.getText().isBlank() ? null : fallback.getText().strip()));
    }

    /** @param proposed what to put into the controls; nothing, to leave what the designer has typed */
    void show(Optional<Mapping> proposed, List<String> addresses, String comesTo) {
        showing = true;
        if (!from.getItems().equals(addresses)) {
            String typed = from.getEditor().getText();
            from.getItems().setAll(addresses);
            from.getEditor().setText(typed);
        }
        proposed.ifPresent(mapping -> {
            from.setValue(mapping.from());
            from.getEditor().setText(mapping.from());
            scale.setText(mapping.scale() == 1 ? "" : Numbers.plain(mapping.scale()));
            inverse.setSelected(mapping.inverse());
            part.setText(Objects.toString(mapping.part(), ""));
            whole.setSelected(mapping.whole());
            fallback.setText(Objects.toString(mapping.fallback(), ""));
            shownWords = mapping.values();
            words.setText(textOf(shownWords));
        });
        outcome.setText(comesTo);
        showing = false;
    }

    /** Words that were not touched are not parsed, since a game's own may hold commas. */
    private Map<String, String> typedWords() {
        if (words.getText().equals(textOf(shownWords))) {
            return shownWords;
        }
        Map<String, String> typed = new LinkedHashMap<>();
        for (String pair : words.getText().split(",", -1)) {
            if (pair.contains("=")) {
                typed.put(
                        StringUtils.substringBeforeLast(pair, "=").strip(),
                        StringUtils.substringAfterLast(pair, "=").strip());
            } else if (!pair.isBlank()) {
                throw BadInput.of(
                        field + ", words", "Expected THEIRS=OURS, as in 1=air, but found \"" + pair.strip() + "\".");
            }
        }
        return typed;
    }

    private static String textOf(Map<String, String> words) {
        return words.entrySet().stream()
                .map(word -> word.getKey() + "=" + word.getValue())
                .collect(joining(", "));
    }

    private void name(Control control, String id, String help) {
        control.setId("link-" + field.replace('.', '-') + "-" + id);
        control.getStyleClass().add(Styles.SMALL);
        Widgets.named(control, help);
    }
}
