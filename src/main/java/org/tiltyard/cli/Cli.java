package org.tiltyard.cli;

import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.output.ExitStatus;
import org.tiltyard.cli.pack.DiffCommand;
import org.tiltyard.cli.pack.ExportCommand;
import org.tiltyard.cli.pack.GetCommand;
import org.tiltyard.cli.pack.ImportCommand;
import org.tiltyard.cli.pack.LinkCommand;
import org.tiltyard.cli.pack.ListCommand;
import org.tiltyard.cli.pack.NewCommand;
import org.tiltyard.cli.pack.SetCommand;
import org.tiltyard.cli.pack.ValidateCommand;
import org.tiltyard.cli.play.ArmyCommand;
import org.tiltyard.cli.play.AuditCommand;
import org.tiltyard.cli.play.BreakpointsCommand;
import org.tiltyard.cli.play.ExploitCommand;
import org.tiltyard.cli.play.RankCommand;
import org.tiltyard.cli.play.WhyCommand;
import org.tiltyard.cli.studies.BatchCommand;
import org.tiltyard.cli.studies.CheckCommand;
import org.tiltyard.cli.studies.CompareCommand;
import org.tiltyard.cli.studies.ExplainCommand;
import org.tiltyard.cli.studies.FairnessCommand;
import org.tiltyard.cli.studies.MatrixCommand;
import org.tiltyard.cli.studies.ReportCommand;
import org.tiltyard.cli.studies.RunCommand;
import org.tiltyard.cli.studies.SensitivityCommand;
import org.tiltyard.cli.studies.SweepCommand;
import org.tiltyard.cli.studies.TuneCommand;
import org.tiltyard.io.replay.Release;
import org.tiltyard.schema.problem.BadInput;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

@Command(
        name = "tiltyard",
        description = "A combat sandbox and balancing tool. With no command, it opens the window.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Cli.Version.class,
        sortOptions = false,
        usageHelpAutoWidth = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  tiltyard compare skirmish --set moves.heavy.damage=80",
            "  tiltyard run --help",
            "%nExit status: 0 done, 1 a target was missed, 2 bad input or failed write."
        })
public final class Cli implements Runnable {

    static final List<Class<?>> COMMANDS = List.of(
            OpenCommand.class,
            NewCommand.class,
            ValidateCommand.class,
            ListCommand.class,
            GetCommand.class,
            SetCommand.class,
            DiffCommand.class,
            ExplainCommand.class,
            RunCommand.class,
            BatchCommand.class,
            CompareCommand.class,
            FairnessCommand.class,
            SweepCommand.class,
            SensitivityCommand.class,
            MatrixCommand.class,
            TuneCommand.class,
            CheckCommand.class,
            AuditCommand.class,
            ExploitCommand.class,
            ArmyCommand.class,
            WhyCommand.class,
            RankCommand.class,
            BreakpointsCommand.class,
            ReportCommand.class,
            LinkCommand.class,
            ImportCommand.class,
            ExportCommand.class);

    /** Opens the window and returns when it closes. The command line knows nothing else of it. */
    public interface Window {
        /** @param path a pack's folder or a file to open; null for the usual pack */
        void show(@Nullable Path path);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {Release.name()};
        }
    }

    private final Window window;

    private Cli(Window window) {
        this.window = window;
    }

    /** Returns the exit status. */
    public static int execute(Window window, PrintWriter out, PrintWriter err, String... arguments) {
        int status;
        try {
            LostLetters.refuse(arguments);
            status = commandLine(window, out, err, arguments).execute(arguments);
        } catch (RuntimeException | Error failure) {
            // Left alone, these would end the process with status 1, which means that a target was missed.
            status = report(failure, err);
        }
        if (out.checkError()) {
            err.println(
                    "error: The result could not be written to standard output. Any files that were saved stay saved.");
            status = Math.max(status, ExitStatus.BAD_INPUT);
        }
        err.flush();
        return status;
    }

    private static CommandLine commandLine(Window window, PrintWriter out, PrintWriter err, String[] arguments) {
        CommandLine line = new CommandLine(new Cli(window));
        commandsFor(arguments).forEach(line::addSubcommand);
        return line.setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((refusal, given) -> refuseArguments(refusal, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, err));
    }

    @Override
    public void run() {
        window.show(null);
    }

    Window window() {
        return window;
    }

    /** Reading every command's declaration is a good part of a short command's time, so only the named one is read. */
    private static List<Class<?>> commandsFor(String[] arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        return named.isEmpty() && arguments.length > 0 ? COMMANDS : named;
    }

    private static int refuseArguments(ParameterException refusal, PrintWriter err) {
        CommandSpec command = refusal.getCommandLine().getCommandSpec();
        err.println("error: " + refusal.getMessage());
        UnmatchedArgumentException.printSuggestions(refusal, err);
        err.println("See \"" + command.qualifiedName() + " --help\".");
        return ExitStatus.BAD_INPUT;
    }

    private static int report(Throwable failure, PrintWriter err) {
        if (failure instanceof BadInput refusal) {
            refusal.problems().forEach(err::println);
            return ExitStatus.BAD_INPUT;
        }
        if (failure instanceof InvalidPathException name) {
            err.println("error: " + name.getInput() + ": No file can have this name here (" + name.getReason() + ")."
                    + (LostLetters.areMarkedIn(name.getInput()) ? " " + LostLetters.ADVICE : ""));
            return ExitStatus.BAD_INPUT;
        }
        if (ExceptionUtils.indexOfType(failure, OutOfMemoryError.class) >= 0) {
            err.println("error: Tiltyard ran out of memory. Give it more, as with JDK_JAVA_OPTIONS=-Xmx4g.");
            return ExitStatus.FAULT;
        }
        err.println("Tiltyard has met a fault of its own. Please report it with these details:");
        failure.printStackTrace(err);
        return ExitStatus.FAULT;
    }
}
