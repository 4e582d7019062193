package org.tiltyard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A renamed page or heading breaks links silently, so this follows every link in the Markdown files. */
final class ManualLinksTest {
    private static final Path CONTENTS = Path.of("docs/README.md");
    private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^ *```.*?^ *```");
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

    /** A link's target. Its anchor is empty when it leads to the whole file. */
    private record Link(Path file, String anchor) {
        boolean resolves() throws IOException {
            return Files.exists(file) && (anchor.isEmpty() || anchorsOf(file).contains(anchor));
        }
    }

    @Test
    void everyLinkLeadsToAFileAndAHeadingThatExist() throws IOException {
        List<Path> pages = new ArrayList<>(manualPages());
        pages.addAll(List.of(Path.of("README.md"), Path.of("CONTRIBUTING.md")));
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            for (Link link : linksOf(page)) {
                if (!link.resolves()) {
                    broken.add(page + " links to " + link.file() + "#" + link.anchor());
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theContentsListEveryPage() throws IOException {
        List<Path> pages = new ArrayList<>(manualPages());
        pages.remove(CONTENTS);
        assertThat(linksOf(CONTENTS)).extracting(Link::file).containsAll(pages);
    }

    private static List<Path> manualPages() throws IOException {
        try (Stream<Path> files = Files.walk(CONTENTS.getParent())) {
            return files.filter(file -> file.toString().endsWith(".md")).toList();
        }
    }

    private static List<Link> linksOf(Path page) throws IOException {
        return RELATIVE_LINK
                .matcher(proseOf(page))
                .results()
                .map(link -> new Link(
                        link.group(1).isEmpty()
                                ? page
                                : page.resolveSibling(link.group(1)).normalize(),
                        link.group(2) == null ? "" : link.group(2)))
                .toList();
    }

    /** GitHub makes an anchor of a heading by dropping its punctuation and putting hyphens for its spaces. */
    private static List<String> anchorsOf(Path page) throws IOException {
        return HEADING.matcher(proseOf(page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N} _-]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static String proseOf(Path page) throws IOException {
        return CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
    }
}
