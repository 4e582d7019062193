package org.tiltyard.ui.panels.gunfight;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.fighter.OrderPreview;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.orders.Grip;
import org.tiltyard.styles.gunfight.orders.Order;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.state.Modifier;
import org.tiltyard.styles.gunfight.terms.Pace;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.Widgets;

/** A person's choices for a turn. Only legal actions are enabled, each with its chance and what that is made of. */
final class OrderPad extends VBox {
    private record Move(Pace pace, boolean away) {
        static final Move STAND = new Move(Pace.STILL, false);

        String title() {
            return pace == Pace.STILL ? "Stand still" : Names.spoken(pace.name()) + (away ? " away" : " closer");
        }
    }

    private final BiConsumer<Gunfighter, Order> given;
    private final ComboBox<Gunfighter> target =
            choice("order-target", "The target", enemy -> enemy.title() + " (" + enemy.name() + ")");
    private final ComboBox<Move> move = choice("order-move", "The pace", Move::title);
    private final ComboBox<Grip> grip = choice(
            "order-grip",
            "How the weapon is held, or which hand punches",
            way -> way == Grip.USUAL ? "Usual grip" : Names.spoken(way.name()));
    private final ComboBox<Integer> shots = choice(
            "order-shots",
            "How many shots to fire",
            count -> count == 0 ? "All shots" : Numbers.counted(count, "shot"));
    private final FlowPane actions = new FlowPane();
    private final Label explanation = Widgets.label("", "detail");
    private @Nullable Gunfighter fighter;
    private boolean filling;

    OrderPad(BiConsumer<Gunfighter, Order> given) {
        this.given = given;
        setId("orders");
        explanation.setId("explanation");
        explanation.setWrapText(true);
        managedProperty().bind(visibleProperty());
        setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(Widgets.row(target, move, grip, shots), actions, explanation);
    }

    /** The target and the grip stay from turn to turn while they can. Each turn starts standing still. */
    void show(Optional<Gunfighter> asked, List<Gunfighter> everyone) {
        fighter = asked.orElse(null);
        setVisible(asked.isPresent());
        asked.ifPresent(own -> {
            filling = true;
            Gun gun = own.loadout().inHand();
            offer(
                    target,
                    everyone.stream()
                            .filter(other -> other.team() != own.team() && !other.isDefeated())
                            .toList(),
                    own.usualTarget());
            offer(move, movesOf(own), Move.STAND);
            move.setValue(Move.STAND);
            offer(grip, List.of(Grip.values()), Grip.USUAL);
            offer(
                    shots,
                    IntStream.range(
                                    0,
                                    gun == null
                                            ? 1
                                            : Math.max(
                                                    1,
                                                    Math.min(
                                                            gun.loaded(),
                                                            gun.row().shots())))
                            .boxed()
                            .toList(),
                    0);
            filling = false;
            showActions(own);
        });
    }

    private static List<Move> movesOf(Gunfighter own) {
        return Stream.of(Pace.values())
                .filter(pace -> OrderPreview.of(own, new Order(Action.WAIT, "", pace, false, Grip.USUAL, 0))
                        .refusal()
                        .isEmpty())
                .flatMap(pace -> pace == Pace.STILL
                        ? Stream.of(Move.STAND)
                        : Stream.of(new Move(pace, false), new Move(pace, true)))
                .toList();
    }

    private void showActions(Gunfighter own) {
        Optional<String> pressed =
                actions.isFocusWithin() ? Optional.of(getScene().getFocusOwner().getId()) : Optional.empty();
        actions.getChildren().clear();
        for (Action action : Action.values()) {
            if (action == Action.DRAW) {
                addDraws(own);
            } else {
                add(
                        own,
                        orderOf(action, action == Action.FIRE ? shots.getValue() : 0),
                        action == Action.WAIT && move.getValue().pace() != Pace.STILL
                                ? "Move"
                                : Names.spoken(action.name()));
            }
        }
        pressed.map(id -> actions.lookup("#" + id)).ifPresent(Node::requestFocus);
        Action usual = own.loadout().inHand() == null ? Action.PUNCH : Action.FIRE;
        Order first = orderOf(usual, usual == Action.FIRE ? shots.getValue() : 0);
        explanation.setText(explain(first.action(), OrderPreview.of(own, first)));
    }

    private void addDraws(Gunfighter own) {
        List<Gun> guns = own.loadout().guns();
        for (int place = 0; place < guns.size(); place++) {
            if (!guns.get(place).equals(own.loadout().inHand())) {
                add(
                        own,
                        orderOf(Action.DRAW, place + 1),
                        "Draw " + guns.get(place).title());
            }
        }
    }

    private Order orderOf(Action action, int count) {
        return new Order(
                action,
                target.getValue().name(),
                move.getValue().pace(),
                move.getValue().away(),
                action == Action.FIRE || action == Action.PUNCH ? grip.getValue() : Grip.USUAL,
                count);
    }

    private void add(Gunfighter own, Order order, String title) {
        OrderPreview outlook = OrderPreview.of(own, order);
        String chances = outlook.chances().stream().map(chance -> chance + "%").collect(joining(" "));
        String why = explain(order.action(), outlook);
        Button button = Widgets.button(
                order.action() == Action.AIM && !chances.isEmpty()
                        ? title + " for " + chances
                        : (title + " " + chances).strip(),
                () -> given.accept(own, order));
        button.setId("order-" + Names.of(order.action()));
        button.setDisable(outlook.refusal().isPresent());
        button.setAccessibleHelp(why);
        button.focusedProperty().addListener((property, was, is) -> {
            if (is) {
                explanation.setText(why);
            }
        });
        if (order.action() == Action.FIRE) {
            button.getStyleClass().add(Styles.ACCENT);
        }
        // A disabled button hears no mouse, and it is the one that most needs explaining.
        StackPane holder = new StackPane(button);
        holder.setOnMouseEntered(mouse -> explanation.setText(why));
        Tooltip.install(holder, new Tooltip(why.replace(". ", ".\n")));
        actions.getChildren().add(holder);
    }

    private static String explain(Action action, OrderPreview outlook) {
        String name = Names.spoken(action.name());
        if (outlook.refusal().isPresent()) {
            return name + ": " + outlook.refusal().get();
        }
        String range = name + " at " + Numbers.counted(outlook.squares(), "square");
        if (outlook.chances().isEmpty()) {
            return range + ".";
        }
        int score = outlook.firstShot().stream().mapToInt(Modifier::change).sum();
        return range + ": " + outlook.chances().get(0) + "%"
                + (outlook.modifiers().isEmpty() ? "" : " (" + Modifier.listed(outlook.modifiers()) + ")") + "."
                + (action == Action.FIRE
                        ? " First-shot score " + score + " (" + Modifier.listed(outlook.firstShot()) + ")."
                        : "");
    }

    private <T> ComboBox<T> choice(String id, String name, Function<T, String> text) {
        ComboBox<T> box = Widgets.named(new DropDown<>(), name);
        box.setId(id);
        box.setConverter(Widgets.shownAs(text));
        box.valueProperty().addListener((property, was, is) -> {
            if (!filling && fighter != null && is != null) {
                showActions(fighter);
            }
        });
        return box;
    }

    private static <T> void offer(ComboBox<T> box, List<T> choices, T usual) {
        T chosen = box.getValue();
        if (!box.getItems().equals(choices)) {
            box.getItems().setAll(choices);
        }
        box.setValue(chosen != null && choices.contains(chosen) ? chosen : usual);
    }
}
