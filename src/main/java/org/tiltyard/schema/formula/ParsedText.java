package org.tiltyard.schema.formula;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.tiltyard.schema.formula.grammar.FormulaLexer;
import org.tiltyard.schema.formula.grammar.FormulaParser;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Numbers;

/** A formula's text, with its tokens and parse tree. */
record ParsedText(String text, List<Token> tokens, FormulaParser.ExpressionContext tree) {
    private static final Map<String, String> ADVICE = Map.of(
            "=", "To compare two values, write ==.",
            "&", "Write \"and\".",
            "|", "Write \"or\".",
            "!", "Write \"not\", or != for \"differs from\".",
            "\"", "Put a text in single quotes, as in 'fire'.",
            "'", "The text has no closing quote.",
            ",", "A formula's decimal mark is a point, and a comma only parts a function's arguments.",
            "?", "Write if(test, a, b).",
            "*", "A power is written with ^.",
            "×", "Write *.");

    static ParsedText read(String text) {
        if (text.codePointCount(0, text.length()) > Formula.LONGEST) {
            throw BadInput.of(
                    "A formula may be " + Numbers.count(Formula.LONGEST) + " characters long, and this is longer.");
        }
        // A space takes the place of the mark, so that every character keeps its position.
        String bare = text.startsWith(Formula.MARK) ? " " + text.substring(1) : text;
        CommonTokenStream stream = new CommonTokenStream(new FormulaLexer(CharStreams.fromString(bare)));
        stream.fill();
        List<Token> tokens = List.copyOf(stream.getTokens());
        checkBrackets(tokens);
        FormulaParser parser = new BoundedParser(stream);
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.removeErrorListeners();
        parser.addErrorListener(new BaseErrorListener() {
            @Override
            public void syntaxError(
                    Recognizer<?, ?> recognizer,
                    Object symbol,
                    int line,
                    int column,
                    String message,
                    RecognitionException cause) {
                throw unexpected((Token) symbol, tokens);
            }
        });
        return new ParsedText(text, tokens, parser.formula().expression());
    }

    static BadInput mistake(Token at, String message) {
        return new BadInput(List.of(Problem.error("", message).atCharacter(at.getStartIndex() + 1)));
    }

    static String unquoted(String quoted) {
        return quoted.substring(1, quoted.length() - 1);
    }

    String textOf(ParserRuleContext part) {
        return between(part.getStart().getStartIndex(), part.getStop().getStopIndex() + 1);
    }

    /** ANTLR counts code points, where a string counts halves of surrogate pairs. */
    String between(int start, int end) {
        return text.substring(text.offsetByCodePoints(0, start), text.offsetByCodePoints(0, end));
    }

    List<Token> names() {
        return tokens.stream()
                .filter(token -> token.getType() == FormulaLexer.NAME && !isFollowedBy(token, "("))
                .toList();
    }

    List<Token> textsGivenTo(String function) {
        return tokens.stream()
                .filter(token -> token.getText().equals(function) && isFollowedBy(token, "("))
                .map(call -> tokens.get(call.getTokenIndex() + 2))
                .filter(argument -> argument.getType() == FormulaLexer.TEXT)
                .toList();
    }

    String replacing(List<Token> replaced, UnaryOperator<String> replacement) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Token token : replaced) {
            result.append(between(copied, token.getStartIndex())).append(replacement.apply(token.getText()));
            copied = token.getStopIndex() + 1;
        }
        return result + text.substring(text.offsetByCodePoints(0, copied));
    }

    private boolean isFollowedBy(Token token, String next) {
        return tokens.get(token.getTokenIndex() + 1).getText().equals(next);
    }

    /** This comes before parsing, which would otherwise recurse as deep as the brackets go. */
    private static void checkBrackets(List<Token> tokens) {
        Deque<Token> open = new ArrayDeque<>();
        for (Token token : tokens) {
            switch (token.getText()) {
                case "(", "[" -> open.push(token);
                case ")", "]" -> open.poll();
                case "'" -> throw unexpected(token, tokens);
                default -> {}
            }
            if (open.size() > Formula.DEEPEST) {
                throw tooDeep(token);
            }
        }
        if (!open.isEmpty()) {
            throw mistake(open.element(), "This bracket is never closed.");
        }
    }

    /** Signs and powers nest without brackets, so the parser's own depth has a limit too. */
    private static final class BoundedParser extends FormulaParser {
        /** One level of brackets may hold an operator of every precedence. */
        private static final int RULES_TO_A_LEVEL = 8;

        BoundedParser(CommonTokenStream tokens) {
            super(tokens);
        }

        @Override
        public void enterRecursionRule(ParserRuleContext context, int state, int rule, int precedence) {
            super.enterRecursionRule(context, state, rule, precedence);
            if (context.depth() > RULES_TO_A_LEVEL * Formula.DEEPEST) {
                throw tooDeep(getCurrentToken());
            }
        }
    }

    private static BadInput tooDeep(Token token) {
        return mistake(token, "A formula may nest " + Formula.DEEPEST + " deep, and this nests deeper.");
    }

    private static BadInput unexpected(Token token, List<Token> tokens) {
        if (token.getType() == Token.EOF) {
            return mistake(
                    token,
                    tokens.size() == 1 ? "The formula is empty." : "The formula ends where a value should follow.");
        }
        boolean isValue = Set.of(FormulaLexer.NAME, FormulaLexer.NUMBER, FormulaLexer.TEXT)
                        .contains(token.getType())
                || token.getText().equals("(");
        String advice =
                isValue ? "An operator such as * is missing before it." : ADVICE.getOrDefault(token.getText(), "");
        return mistake(token, ("\"" + token.getText() + "\" cannot stand here. " + advice).strip());
    }
}
