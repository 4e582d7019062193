package org.tiltyard.schema.formula;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.tiltyard.schema.formula.Term.Node;
import org.tiltyard.schema.formula.Term.Varies;
import org.tiltyard.schema.formula.grammar.FormulaParser;
import org.tiltyard.schema.formula.grammar.FormulaParser.ExpressionContext;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/** The functions of the language, and the compiling of one call. */
final class Functions {
    record Signature(String form, int least, int most, Function<Functions, Term> compiler) {
        String name() {
            return form.substring(0, form.indexOf('('));
        }
    }

    private static final Set<String> DICE = Set.of("roll", "between", "random", "chance");
    private static final List<Signature> ALL = Stream.concat(
                    Stream.of("abs", "sqrt", "exp", "ln", "floor", "ceil", "trunc", "round")
                            .map(name -> new Signature(name + "(x)", 1, 1, Functions::ofOneNumber)),
                    Stream.of(
                            new Signature("if(test, a, b)", 3, 3, Functions::conditional),
                            new Signature("min(a, b, …)", 2, Formula.LONGEST, call -> call.extreme(Math::min)),
                            new Signature("max(a, b, …)", 2, Formula.LONGEST, call -> call.extreme(Math::max)),
                            new Signature("clamp(x, low, high)", 3, 3, Functions::clamp),
                            new Signature("roll(count, sides)", 2, 2, Functions::roll),
                            new Signature("between(low, high)", 2, 2, Functions::between),
                            new Signature("random()", 0, 0, Functions::random),
                            new Signature("chance(p)", 1, 1, Functions::chance),
                            new Signature("lookup('table', key, …)", 2, 3, Functions::lookup),
                            new Signature("sum('stat', expression)", 2, 2, Functions::sum),
                            new Signature("tagged(unit, 'tag')", 2, 2, Functions::tagged),
                            new Signature("stacks(unit, 'effect')", 2, 2, Functions::stacks),
                            new Signature("get('path')", 1, 1, Functions::get)))
            .toList();

    private final Compiler compiler;
    private final FormulaParser.CallContext call;
    private final String name;

    Functions(Compiler compiler, FormulaParser.CallContext call) {
        this.compiler = compiler;
        this.call = call;
        name = call.NAME().getText();
    }

    static Optional<Signature> named(String name) {
        return ALL.stream().filter(signature -> signature.name().equals(name)).findFirst();
    }

    static List<String> usableIn(Scope scope) {
        return ALL.stream()
                .map(Signature::name)
                .filter(name -> scope.hasDice() || !DICE.contains(name))
                .toList();
    }

    Term compile() {
        List<String> usable = usableIn(compiler.scope());
        Signature signature = named(name)
                .orElseThrow(() -> mistake("There is no function \"" + name + "\". " + Names.hint(name, usable)));
        if (!usable.contains(name)) {
            throw mistake("This value is worked out before the match, so it cannot roll dice.");
        }
        int given = call.expression().size();
        if (given < signature.least() || given > signature.most()) {
            throw mistake("Expected " + signature.form() + ", but found " + Numbers.counted(given, "argument") + ".");
        }
        return signature.compiler().apply(this);
    }

    private Term ofOneNumber() {
        List<Term> terms = numbers();
        return plain(terms, Arithmetic.unary(name, terms.get(0).node()));
    }

    private Term extreme(DoubleBinaryOperator better) {
        List<Term> terms = numbers();
        Node[] nodes = nodesOf(terms);
        return plain(terms, in -> {
            double best = nodes[0].value(in);
            for (int index = 1; index < nodes.length; index++) {
                best = better.applyAsDouble(best, nodes[index].value(in));
            }
            return best;
        });
    }

    private Term clamp() {
        List<Term> terms = numbers();
        Node[] nodes = nodesOf(terms);
        return plain(terms, in -> Arithmetic.clamp(nodes[0].value(in), nodes[1].value(in), nodes[2].value(in)));
    }

    private Term conditional() {
        Term test = compiler.number(argument(0));
        Term yes = compiler.any(argument(1));
        Term no = yes.isText() ? compiler.text(argument(2)) : compiler.number(argument(2));
        List<Term> terms = List.of(test, yes, no);
        if (test.constant().isPresent() && !yes.isText()) {
            return (test.constant().getAsDouble() != 0 ? yes : no).printedBy(compiler.printer(call, terms));
        }
        List<String> texts = Stream.concat(yes.texts().stream(), no.texts().stream())
                .distinct()
                .toList();
        Node asked = test.node();
        Node first = yes.isText() ? Compiler.among(texts, yes).node() : yes.node();
        Node second = no.isText() ? Compiler.among(texts, no).node() : no.node();
        return Term.from(terms, in -> asked.value(in) != 0 ? first.value(in) : second.value(in), texts)
                .printedBy(compiler.printer(call, terms));
    }

    private Term roll() {
        List<Term> terms = numbers();
        terms.get(0)
                .constant()
                .ifPresent(count -> Compiler.at(argument(0).getStart(), () -> Arithmetic.diceCount(count)));
        Node[] nodes = nodesOf(terms);
        return rolled(terms, in -> Arithmetic.roll(nodes[0].value(in), nodes[1].value(in), in.dice()));
    }

    private Term between() {
        List<Term> terms = numbers();
        Node[] nodes = nodesOf(terms);
        return rolled(terms, in -> Arithmetic.between(nodes[0].value(in), nodes[1].value(in), in.dice()));
    }

    private Term random() {
        return rolled(List.of(), in -> in.dice().random());
    }

    private Term chance() {
        List<Term> terms = numbers();
        Node probability = terms.get(0).node();
        return rolled(terms, in -> Arithmetic.truth(in.dice().chance(Arithmetic.clamp(probability.value(in), 0, 1))));
    }

    private Term lookup() {
        Lookup table = named(0, compiler.scope()::lookup);
        List<ExpressionContext> written =
                call.expression().subList(1, call.expression().size());
        if (!table.takes(written.size())) {
            throw mistake("The lookup '" + table.id() + "' takes " + (written.size() == 1 ? "two keys." : "one key."));
        }
        List<Term> keys = written.stream().map(compiler::any).toList();
        Node node = Compiler.at(written.get(0).getStart(), () -> table.reader(keys));
        return Term.from(keys, node).printedAsValueOr(compiler.printer(call, keys));
    }

    private Term sum() {
        List<Term> terms = named(0, compiler.scope()::keysOf).stream()
                .map(key -> compiler.numberWithKey(key, argument(1)))
                .toList();
        Node[] nodes = nodesOf(terms);
        Node total = in -> {
            double sum = 0;
            for (Node node : nodes) {
                sum += node.value(in);
            }
            return Arithmetic.finite(sum);
        };
        return Term.from(terms, total)
                .printedBy(in ->
                        terms.stream().map(term -> term.printer().apply(in)).collect(joining(" + ", "(", ")")));
    }

    private Term tagged() {
        int unit = compiler.unit(argument(0));
        return ofAUnit(compiler.scope()::tag, tag -> in -> Arithmetic.truth(in.tagged(unit, tag)));
    }

    private Term stacks() {
        int unit = compiler.unit(argument(0));
        return ofAUnit(compiler.scope()::effect, effect -> in -> in.stacks(unit, effect));
    }

    private Term get() {
        return compiler.termOf(named(0, compiler.scope()::valueAt), call.getStart());
    }

    /** The second argument names a tag or an effect, and may be a choice that differs from unit to unit. */
    private Term ofAUnit(Function<String, Integer> numbering, IntFunction<Node> reader) {
        Term text = compiler.text(argument(1));
        Node[] readers = text.constantText().map(List::of).orElse(text.texts()).stream()
                .map(option -> reader.apply(Compiler.at(argument(1).getStart(), () -> numbering.apply(option))))
                .toArray(Node[]::new);
        Node place = text.node();
        Node node = text.constantText().isPresent() ? readers[0] : in -> readers[(int) place.value(in)].value(in);
        Varies varies = text.varies() == Varies.WITH_DICE ? Varies.WITH_DICE : Varies.WITH_INPUTS;
        return Term.leaf(node, List.of(), varies).printedAsValueOr(compiler.printer(call, List.of(text)));
    }

    private <T> T named(int index, Function<String, T> finding) {
        String text = compiler.constantText(argument(index));
        return Compiler.at(argument(index).getStart(), () -> finding.apply(text));
    }

    private Term plain(List<Term> terms, Node node) {
        return Term.from(terms, node).printedBy(compiler.printer(call, terms));
    }

    private Term rolled(List<Term> terms, Node node) {
        return new Term(node, List.of(), Varies.WITH_DICE, compiler.printer(call, terms));
    }

    private List<Term> numbers() {
        return call.expression().stream().map(compiler::number).toList();
    }

    private ExpressionContext argument(int index) {
        return call.expression(index);
    }

    private static Node[] nodesOf(List<Term> terms) {
        return terms.stream().map(Term::node).toArray(Node[]::new);
    }

    private BadInput mistake(String message) {
        return ParsedText.mistake(call.getStart(), message);
    }
}
