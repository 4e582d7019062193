package org.tiltyard.io.files;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.io.store.DiskFailure;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;

/** Finds the files that a path with wildcards names. */
public final class Glob {
    private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");
    private static final int MOST_VISITED = 500_000;
    private static final int MOST_FILES = 20_000;
    private static final int DEEPEST = 32;

    private Glob() {}

    /** The folders at the start of a pattern that are no wildcards, with their last slash. A real folder's name may look like one. */
    public static String fixedPart(Path root, String pattern) {
        int end = 0;
        for (int slash = pattern.indexOf('/'); slash >= 0; slash = pattern.indexOf('/', end)) {
            String folder = pattern.substring(0, slash);
            if (WILDCARD.matcher(pattern).region(end, slash).find() && !is(root, folder, Files::isDirectory)) {
                break;
            }
            end = slash + 1;
        }
        return pattern.substring(0, end);
    }

    /**
     * The files' names from the root, in order. A wildcard matches no hidden file, and leads through no link to a folder.
     *
     * @throws BadInput when the pattern is malformed, or past the limits
     */
    public static List<String> matching(Path root, String pattern) {
        return List.copyOf(realPaths(root, pattern).keySet());
    }

    /** As {@link #matching}, with where each name leads once symbolic links are followed. */
    static SortedMap<String, Path> realPaths(Path root, String pattern) {
        SortedMap<String, Path> found = new TreeMap<>();
        String fixed = fixedPart(root, pattern);
        String rest = pattern.substring(fixed.length());
        try {
            if (is(root, pattern, Files::isRegularFile)) {
                found.put(pattern, Disk.resolve(root, pattern).toRealPath());
            } else if (WILDCARD.matcher(rest).find() && is(root, fixed, Files::isDirectory)) {
                walk(Disk.resolve(root, fixed).toRealPath(), rest)
                        .forEach((name, real) -> found.put(fixed + name, real));
            }
            return found;
        } catch (PatternSyntaxException malformed) {
            throw BadInput.of("\"" + pattern + "\" is no pattern of files. " + malformed.getDescription() + ".");
        } catch (IOException failure) {
            throw DiskFailure.of("read", root.resolve(fixed), failure);
        }
    }

    private static Map<String, Path> walk(Path start, String glob) throws IOException {
        // Two stars may stand for no folder at all.
        PathMatcher matcher = start.getFileSystem().getPathMatcher("glob:" + glob.replace("**/", "{,**/}"));
        int depth = glob.contains("**") ? DEEPEST : StringUtils.countMatches(glob, '/') + 1;
        Map<String, Path> found = new HashMap<>();
        Files.walkFileTree(start, Set.of(), depth, new SimpleFileVisitor<>() {
            private int visited;

            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return isHidden(folder) && !folder.equals(start) ? FileVisitResult.SKIP_SUBTREE : count();
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                Path name = start.relativize(file);
                if (!isHidden(file)
                        && matcher.matches(name)
                        && (attributes.isRegularFile() || Files.isRegularFile(file))) {
                    // The walk follows no link, so only a file that is one itself has another real path.
                    found.put(
                            FilenameUtils.separatorsToUnix(name.toString()),
                            attributes.isRegularFile() ? file : file.toRealPath());
                }
                return count();
            }

            private FileVisitResult count() {
                if (++visited > MOST_VISITED || found.size() > MOST_FILES) {
                    throw BadInput.of("A pattern may match " + Numbers.count(MOST_FILES) + " files among "
                            + Numbers.count(MOST_VISITED) + ". Start it from a folder that is nearer to them.");
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return found;
    }

    /** Excel keeps a file that starts with ~$ beside an open workbook. */
    private static boolean isHidden(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(".") || name.startsWith("~$");
    }

    private static boolean is(Path root, String name, Predicate<Path> test) {
        try {
            return test.test(Disk.resolve(root, name));
        } catch (InvalidPathException onWindows) {
            return false;
        }
    }
}
