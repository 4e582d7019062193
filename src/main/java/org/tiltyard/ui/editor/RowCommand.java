package org.tiltyard.ui.editor;

import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Tables;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.ui.model.Session;

/** What can be done to a row, wherever it is offered: in the Edit menu, in the tree and above the grid. */
public enum RowCommand {
    ADD("New row…", Feather.PLUS),
    DUPLICATE("Duplicate row…", Feather.COPY),
    RENAME("Rename row…", Feather.EDIT_3),
    DELETE("Delete row…", Feather.TRASH_2),
    USES("Show what uses it…", Feather.LINK);

    private final String title;
    private final Feather icon;

    RowCommand(String title, Feather icon) {
        this.title = title;
        this.icon = icon;
    }

    public String title() {
        return title;
    }

    public Feather icon() {
        return icon;
    }

    /** A new row can be asked for anywhere. The rest need a row that is there. */
    public boolean appliesTo(Pack pack, ValuePath subject) {
        return this == ADD || pack.has(subject);
    }

    /** Opens the command's form. */
    public void ask(Session session, Node owner, ValuePath subject) {
        if (!appliesTo(session.draft().edited(), subject)) {
            return;
        }
        RowForms forms = new RowForms(session, owner);
        switch (this) {
            case ADD -> forms.add(Tables.named(subject.table()));
            case DUPLICATE -> forms.duplicate(subject);
            case RENAME -> forms.rename(subject);
            case DELETE -> forms.delete(subject);
            case USES -> forms.uses(subject);
        }
    }

    /** A menu item that is greyed while the command does not apply to its subject. */
    public MenuItem menuItem(Session session, Node owner, ObservableValue<ValuePath> subject) {
        MenuItem item = new MenuItem(title);
        item.setId("row-" + Names.of(this));
        item.setOnAction(event -> ask(session, owner, subject.getValue()));
        item.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> !appliesTo(session.draft().edited(), subject.getValue()), subject, session.sides()));
        return item;
    }
}
