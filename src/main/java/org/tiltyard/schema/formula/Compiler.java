package org.tiltyard.schema.formula;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.formula.Term.Node;
import org.tiltyard.schema.formula.Term.Varies;
import org.tiltyard.schema.formula.grammar.FormulaBaseVisitor;
import org.tiltyard.schema.formula.grammar.FormulaParser;
import org.tiltyard.schema.formula.grammar.FormulaParser.ExpressionContext;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/** Turns a parse tree into terms. On the way it resolves names, checks types and folds constants. */
final class Compiler extends FormulaBaseVisitor<Term> {
    static final String KEY = "key";
    static final Set<String> KEYWORDS = Set.of("and", "or", "not", "true", "false", KEY);

    /** A sum is compiled once for each key, so sums inside sums multiply. */
    private static final int MOST_TERMS = 50_000;

    private final ParsedText source;
    private final Scope scope;
    private @Nullable String key;
    private int terms;

    Compiler(ParsedText source, Scope scope) {
        this.source = source;
        this.scope = scope;
    }

    Scope scope() {
        return scope;
    }

    Term any(ExpressionContext part) {
        if (++terms > MOST_TERMS) {
            throw ParsedText.mistake(
                    part.getStart(),
                    "With its sums written out, the formula has more than " + Numbers.count(MOST_TERMS) + " parts.");
        }
        return part.accept(this);
    }

    Term number(ExpressionContext part) {
        Term term = any(part);
        if (term.isText()) {
            throw ParsedText.mistake(
                    part.getStart(),
                    "Expected a number, but " + source.textOf(part) + " is a text. Compare it with ==, or look it up.");
        }
        return term;
    }

    Term text(ExpressionContext part) {
        if (part instanceof FormulaParser.NameContext && find(part.getStart()).isEmpty()) {
            throw ParsedText.mistake(
                    part.getStart(), "Expected a text. Did you mean '" + part.getText() + "', in single quotes?");
        }
        Term term = any(part);
        if (!term.isText()) {
            throw ParsedText.mistake(
                    part.getStart(), "Expected a text in single quotes, but " + source.textOf(part) + " is a number.");
        }
        return term;
    }

    String constantText(ExpressionContext part) {
        return text(part)
                .constantText()
                .orElseThrow(() -> ParsedText.mistake(
                        part.getStart(), "Expected a text that is known before the match, in single quotes."));
    }

    int unit(ExpressionContext part) {
        if (part instanceof FormulaParser.NameContext
                && find(part.getStart()).orElse(null) instanceof Symbol.UnitSlot slot) {
            return slot.unit();
        }
        List<String> units = scope.names().stream()
                .filter(name -> scope.symbol(name).orElse(null) instanceof Symbol.UnitSlot)
                .toList();
        throw ParsedText.mistake(part.getStart(), "Expected a unit. " + Names.hint(source.textOf(part), units));
    }

    /** A part as it is with {@code key} standing for one text. */
    Term numberWithKey(String current, ExpressionContext part) {
        String outer = key;
        key = current;
        Term term = number(part);
        key = outer;
        return term;
    }

    /** Gives the scope's refusal a place in this formula. One that already names a value is about another formula. */
    static <T> T at(Token token, Supplier<T> asking) {
        try {
            return asking.get();
        } catch (BadInput refusal) {
            throw refusal.problems().get(0).path().isEmpty() ? ParsedText.mistake(token, refusal.reason()) : refusal;
        }
    }

    @Override
    public Term visitBrackets(FormulaParser.BracketsContext part) {
        Term inner = any(part.expression());
        return inner.printedBy(printer(part, List.of(inner)));
    }

    @Override
    public Term visitNumber(FormulaParser.NumberContext part) {
        double number = Double.parseDouble(part.getText());
        if (!Double.isFinite(number)) {
            throw ParsedText.mistake(part.getStart(), "This number is too large.");
        }
        String written = part.getText();
        return Term.of(number).printedBy(inputs -> written);
    }

    @Override
    public Term visitText(FormulaParser.TextContext part) {
        String text = ParsedText.unquoted(part.getText());
        return Term.of(text, List.of(text));
    }

    @Override
    public Term visitName(FormulaParser.NameContext part) {
        Token name = part.getStart();
        return termOf(find(name).orElseThrow(() -> unknown(name.getText(), name)), name);
    }

    @Override
    public Term visitKeyed(FormulaParser.KeyedContext part) {
        Term index = text(part.expression());
        Token at = part.getStart();
        List<Term> options = index.constantText().map(List::of).orElse(index.texts()).stream()
                .map(option -> at.getText() + "." + option)
                .map(name -> termOf(at(at, () -> scope.symbol(name)).orElseThrow(() -> unknown(name, at)), at))
                .toList();
        if (options.size() == 1) {
            return options.get(0);
        }
        if (options.stream().anyMatch(Term::isText)) {
            throw ParsedText.mistake(at, "Only numbers can be chosen by a key that varies.");
        }
        Node[] nodes = options.stream().map(Term::node).toArray(Node[]::new);
        Node place = index.node();
        List<Term> parts = Stream.concat(Stream.of(index), options.stream()).toList();
        return Term.from(parts, in -> nodes[(int) place.value(in)].value(in))
                .printedAsValueOr(printer(part, List.of(index)));
    }

    @Override
    public Term visitCall(FormulaParser.CallContext part) {
        return new Functions(this, part).compile();
    }

    @Override
    public Term visitUnary(FormulaParser.UnaryContext part) {
        List<Term> operand = List.of(number(part.expression()));
        return Term.from(
                        operand,
                        Arithmetic.unary(part.operator.getText(), operand.get(0).node()))
                .printedBy(printer(part, operand));
    }

    @Override
    public Term visitBinary(FormulaParser.BinaryContext part) {
        // A long row such as a + b + c is a deep tree, which a loop walks without filling the stack.
        Deque<FormulaParser.BinaryContext> row = new ArrayDeque<>(List.of(part));
        while (row.element().expression(0) instanceof FormulaParser.BinaryContext inner) {
            row.push(inner);
        }
        Term result = number(row.element().expression(0));
        for (FormulaParser.BinaryContext step : row) {
            result = binary(step, step.operator, result, number(step.expression(1)));
        }
        return result;
    }

    @Override
    public Term visitComparison(FormulaParser.ComparisonContext part) {
        if (part.expression(0) instanceof FormulaParser.ComparisonContext) {
            throw ParsedText.mistake(part.operator, "Comparisons cannot be chained. Join them with \"and\".");
        }
        boolean isEquality = Set.of("==", "!=").contains(part.operator.getText());
        Term left = isEquality ? any(part.expression(0)) : number(part.expression(0));
        if (!left.isText()) {
            return binary(part, part.operator, left, number(part.expression(1)));
        }
        Term right = text(part.expression(1));
        requirePossible(part.expression(0), part.expression(1), right);
        requirePossible(part.expression(1), part.expression(0), left);
        return binary(part, part.operator, left, among(left.texts(), right));
    }

    /** A text as a place in another list of texts, or -1 where it is not in it. */
    static Term among(List<String> texts, Term text) {
        int[] places = text.texts().stream().mapToInt(texts::indexOf).toArray();
        Node place = text.node();
        return Term.from(List.of(text), in -> places[(int) place.value(in)]).printedBy(text.printer());
    }

    Term termOf(Symbol symbol, Token at) {
        if (symbol instanceof Symbol.Constant constant) {
            return Term.of(constant.value());
        }
        if (symbol instanceof Symbol.ConstantText text) {
            return Term.of(text.value(), text.options());
        }
        if (symbol instanceof Symbol.NumberSlot number) {
            int slot = number.slot();
            return Term.leaf(in -> in.number(slot), List.of(), Varies.WITH_INPUTS)
                    .printedAsValueOr(in -> at.getText());
        }
        if (symbol instanceof Symbol.ChoiceSlot choice) {
            int slot = choice.slot();
            return Term.leaf(in -> in.number(slot), choice.options(), Varies.WITH_INPUTS);
        }
        throw ParsedText.mistake(
                at, "\"" + at.getText() + "\" is a unit. Name one of its values, as in " + at.getText() + ".health.");
    }

    /** Prints a part as it was written, with its last operands printed in their own ways. */
    Function<Inputs, String> printer(ExpressionContext part, List<Term> operands) {
        List<ExpressionContext> all = part.getRuleContexts(ExpressionContext.class);
        List<String> between = new ArrayList<>();
        int copied = part.getStart().getStartIndex();
        for (ExpressionContext operand : all.subList(all.size() - operands.size(), all.size())) {
            between.add(source.between(copied, operand.getStart().getStartIndex()));
            copied = operand.getStop().getStopIndex() + 1;
        }
        between.add(source.between(copied, part.getStop().getStopIndex() + 1));
        return inputs -> {
            StringBuilder printed = new StringBuilder(between.get(0));
            for (int index = 0; index < operands.size(); index++) {
                printed.append(operands.get(index).printer().apply(inputs)).append(between.get(index + 1));
            }
            return printed.toString();
        };
    }

    private Term binary(ExpressionContext part, Token operator, Term left, Term right) {
        List<Term> operands = List.of(left, right);
        return Term.from(operands, Arithmetic.binary(operator.getText(), left.node(), right.node()))
                .printedBy(printer(part, operands));
    }

    /** A written text that a choice can never be is a slip of the keys. A key of a sum is one of many, and need not match. */
    private static void requirePossible(ExpressionContext written, ExpressionContext other, Term choice) {
        if (written instanceof FormulaParser.TextContext && choice.texts().size() > 1) {
            String text = ParsedText.unquoted(written.getText());
            if (!choice.texts().contains(text)) {
                throw ParsedText.mistake(
                        written.getStart(),
                        other.getText() + " is never '" + text + "'. " + Names.hint(text, choice.texts()));
            }
        }
    }

    private Optional<Symbol> find(Token name) {
        return switch (name.getText()) {
            case "true" -> Optional.of(new Symbol.Constant(1));
            case "false" -> Optional.of(new Symbol.Constant(0));
            case KEY -> Optional.ofNullable(key).map(text -> new Symbol.ConstantText(text, List.of(text)));
            default -> at(name, () -> scope.symbol(name.getText()));
        };
    }

    private BadInput unknown(String name, Token at) {
        if (name.equals(KEY)) {
            return ParsedText.mistake(at, "\"key\" has a meaning only inside sum('stat', …).");
        }
        if (Functions.named(name).isPresent()) {
            return ParsedText.mistake(
                    at,
                    "\"" + name + "\" is a function. Write "
                            + Functions.named(name).orElseThrow().form() + ".");
        }
        List<String> near = scope.names().stream()
                .filter(known -> known.startsWith(name) || known.endsWith("." + name))
                .toList();
        return ParsedText.mistake(
                at, "There is no \"" + name + "\" here. " + Names.hint(name, near.isEmpty() ? scope.names() : near));
    }
}
