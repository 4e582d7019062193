package org.tiltyard.io.packs.text;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.mana.Entry;
import org.tiltyard.io.xml.Attribute;
import org.tiltyard.io.xml.Tag;
import org.tiltyard.io.xml.XmlDocument;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.mana.rows.ManaServer;

/** Reads XML files and those that they include, each once, and never one outside the pack's folder. */
final class Includes {
    private static final int DEEPEST = 32;
    private static final int MOST_FILES = 10_000;
    private static final List<String> READ_TAGS = List.of("monster", "item", "include");
    private static final Pattern ABSOLUTE = Pattern.compile("/|[A-Za-z][A-Za-z0-9+.-]*:");

    private final FileSet files;
    private final List<Problem> problems;
    private final Map<String, XmlDocument> documents = new LinkedHashMap<>();
    private final Deque<String> open = new ArrayDeque<>();

    Includes(FileSet files, List<Problem> problems) {
        this.files = files;
        this.problems = problems;
    }

    /** Every file read so far, by name. */
    Map<String, XmlDocument> documents() {
        return documents;
    }

    /** Hands over a file's monsters and items in order, with an included file's in the place of its include. */
    void read(String name, Consumer<Entry> reader) {
        try {
            if (!documents.containsKey(name)) {
                files.read(name).ifPresent(bytes -> walk(new XmlDocument(name, bytes), reader));
            }
        } catch (BadInput refusal) {
            problems.addAll(refusal.problems());
        }
    }

    private void walk(XmlDocument document, Consumer<Entry> reader) {
        documents.put(document.name(), document);
        open.push(document.name());
        for (Tag tag : document.root().children()) {
            if (tag.is("include")) {
                warnOfCapitals(document, tag);
                follow(document, tag, reader);
            } else {
                warnIfMisspelt(document, tag);
                Entry.of(document, tag).ifPresent(reader);
            }
        }
        open.pop();
    }

    private void warnOfCapitals(XmlDocument document, Tag include) {
        Stream.concat(Stream.of(include.name()), include.attribute("file").map(Attribute::name).stream())
                .filter(word -> !word.equals(word.toLowerCase(Locale.ROOT)))
                .forEach(word -> warn(
                        document,
                        include,
                        ManaServer.NAME + " reads only \"" + word.toLowerCase(Locale.ROOT) + "\", not \"" + word
                                + "\"."));
    }

    private void warnIfMisspelt(XmlDocument document, Tag tag) {
        if (READ_TAGS.stream().noneMatch(tag::is)) {
            Names.misspelt(tag.name(), READ_TAGS)
                    .ifPresent(meant ->
                            warn(document, tag, "\"" + tag.name() + "\" is not read. Did you mean \"" + meant + "\"?"));
        }
    }

    private void warn(XmlDocument document, Tag tag, String message) {
        problems.add(Problem.warning("", message).at(document.placeOf(tag.start())));
    }

    private void follow(XmlDocument document, Tag include, Consumer<Entry> reader) {
        String written = include.attribute("file")
                .or(() -> include.attribute("name"))
                .map(Attribute::value)
                .orElse("")
                .strip();
        try {
            String name = target(document.name(), written.replace('\\', '/'), !include.has("file"));
            checkUnread(name);
            read(name, reader);
        } catch (BadInput refusal) {
            warn(document, include, "The include of \"" + written + "\" is not followed. " + refusal.reason());
        }
    }

    /** @param clients whether it is a client's include, which may also count from the pack's folder */
    private String target(String includer, String written, boolean clients) {
        String folder = includer.substring(0, includer.lastIndexOf('/') + 1);
        List<String> inside = Stream.of(folder + written, clients ? written : folder + written)
                .filter(name -> !ABSOLUTE.matcher(written).lookingAt())
                .flatMap(name -> normal(name).stream())
                .filter(name -> files.realName(name).isPresent())
                .distinct()
                .toList();
        if (inside.isEmpty()) {
            throw BadInput.of("It is outside the pack's folder.");
        }
        return inside.stream()
                .filter(name -> files.read(name).isPresent())
                .findFirst()
                .orElseThrow(() -> BadInput.of("There is no such file in the pack."));
    }

    private void checkUnread(String name) {
        if (open.contains(name)) {
            throw BadInput.of("It is circular: that file leads back to this one.");
        }
        if (documents.containsKey(name)) {
            throw BadInput.of("That file has been read already.");
        }
        if (open.size() >= DEEPEST || documents.size() >= MOST_FILES) {
            throw BadInput.of("The limit is " + Numbers.count(MOST_FILES) + " files, nested " + DEEPEST + " deep.");
        }
    }

    /** The name without its dots, or nothing when they climb out of the pack. */
    private static Optional<String> normal(String name) {
        try {
            Path path = Path.of(name).normalize();
            return path.startsWith("..")
                    ? Optional.empty()
                    : Optional.of(path.toString().replace('\\', '/'));
        } catch (InvalidPathException impossible) {
            throw BadInput.of("No file can have that name here.");
        }
    }
}
