package org.tiltyard.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.MenuBar;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.tiltyard.testing.InTheWindow;

final class OpeningTest extends InTheWindow {
    @Test
    void theMenusAndTheSheetsFirstLinesAreMadeBeforeTheWindowCanBeClicked() {
        List<String> madeBefore = new ArrayList<>();
        interact(() -> {
            stage.hide();
            stage = new Stage();
            stage.setOnShowing(event -> {
                MenuBar menus = (MenuBar) stage.getScene().lookup(".menu-bar");
                menus.getMenus().forEach(menu -> menu.getItems().forEach(item -> madeBefore.add(item.getText())));
                stage.getScene()
                        .getRoot()
                        .lookupAll("#row-sheet .property-sheet")
                        .forEach(lines -> madeBefore.add("lines of the sheet"));
            });
            models = Models.of(models.draft().stored(), forecastMatches(), Platform::runLater);
            window = new MainWindow(stage, models, size());
        });

        assertThat(madeBefore).contains("Quit", "Find anything…", "lines of the sheet");
    }
}
