package org.tiltyard.ui.lab.play;

import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.tiltyard.lab.exploit.SearchLimits;
import org.tiltyard.ui.lab.forms.Fields;

/** The limits of a search for bots. */
final class SearchFields {
    private final TextField rules = Fields.text("lab-rules", "Rules", Integer.toString(SearchLimits.USUAL_RULES), 2);
    private final TextField matches =
            Fields.text("lab-matches", "The most matches to play", Integer.toString(SearchLimits.USUAL_MATCHES), 4);

    Node rules() {
        return Fields.labelled("Rules", rules);
    }

    Node matches() {
        return Fields.labelled("Matches", matches);
    }

    SearchLimits limits() {
        return new SearchLimits(Fields.wholeIn(rules, "Rules", 1, SearchLimits.MOST_RULES), Fields.matchesIn(matches));
    }
}
