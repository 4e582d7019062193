package org.tiltyard.schema.formula;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.tiltyard.schema.formula.grammar.FormulaParser;
import org.tiltyard.schema.text.Numbers;

/** A formula whose syntax is sound. What its names mean is decided when it is compiled for a {@link Scope}. */
public final class Formula {
    public static final int LONGEST = 2_000;
    public static final int DEEPEST = 64;
    public static final int MOST_DICE = 1_000;

    /** What a formula starts with where a number could stand in its place. */
    public static final String MARK = "=";

    private final ParsedText source;

    private Formula(ParsedText source) {
        this.source = source;
    }

    /**
     * Reads a formula, with or without its leading {@code =}.
     *
     * @throws BadInput with one problem, which has the character at fault and no path yet
     */
    public static Formula parse(String text) {
        return new Formula(ParsedText.read(text));
    }

    public String text() {
        return source.text();
    }

    /** The text without its leading {@code =}. */
    public String expression() {
        return source.textOf(source.tree());
    }

    /** @throws BadInput with one problem, which has the character at fault and no path yet */
    public CompiledFormula compile(Scope scope) {
        return new CompiledFormula(text(), new Compiler(source, scope).number(source.tree()));
    }

    /** Works out a formula whose scope has no slots and no dice. */
    public double evaluate(Scope scope) {
        return compile(scope).evaluate(Inputs.NONE);
    }

    /** The names that it uses, without those of functions. */
    public Set<String> names() {
        return source.names().stream().map(Token::getText).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The text with names replaced. Those for which the function gives the same name stay as they are. */
    public String withNames(UnaryOperator<String> replacement) {
        return source.replacing(source.names(), replacement);
    }

    /** The text with the first arguments of a function replaced, where they are written as texts. */
    public String withTextsGivenTo(String function, UnaryOperator<String> replacement) {
        return source.replacing(
                source.textsGivenTo(function), quoted -> "'" + replacement.apply(ParsedText.unquoted(quoted)) + "'");
    }

    /** The text with calls such as {@code get('path')} replaced whole, where the function gives something for their one text. */
    public String withCallsOf(String function, Function<String, Optional<String>> replacement) {
        return Pattern.compile("(?<![\\w.'])" + function + "\\s*\\(\\s*'([^']*)'\\s*\\)")
                .matcher(text())
                .replaceAll(call -> Matcher.quoteReplacement(
                        replacement.apply(call.group(1)).orElse(call.group())));
    }

    /** The expression in a form that can stand in place of a name in another formula. */
    public String asOperand() {
        FormulaParser.ExpressionContext tree = source.tree();
        boolean isClosed = tree.getStart().equals(tree.getStop())
                || tree instanceof FormulaParser.BracketsContext
                || tree instanceof FormulaParser.CallContext;
        return isClosed ? expression() : "(" + expression() + ")";
    }

    /** A number in a form that can stand in place of a name. */
    public static String operand(double number) {
        return number < 0 ? "(" + Numbers.plain(number) + ")" : Numbers.plain(number);
    }

    /** Whether the language itself gives this name a meaning. */
    public static boolean isReserved(String name) {
        return Compiler.KEYWORDS.contains(name) || Functions.named(name).isPresent();
    }

    /** The names and functions that may be typed in a scope and that start with some letters, in any of their parts. */
    public static List<String> completions(Scope scope, String start) {
        String typed = start.toLowerCase(Locale.ROOT);
        return Stream.concat(
                        scope.names().stream(),
                        Functions.usableIn(scope).stream().map(name -> name + "("))
                .filter(name -> ("." + name.toLowerCase(Locale.ROOT)).contains("." + typed))
                .toList();
    }

    /** The nearest whole number, with halves going away from 0, as a formula's {@code round} gives it. */
    public static double round(double number) {
        return Arithmetic.round(number);
    }
}
