// The language of a designer's formulas. docs/reference/formulas.md says what each part means.
grammar Formula;

formula : expression EOF ;

// The earlier an operator stands here, the more tightly it binds.
expression
    : '(' expression ')'                                                    # Brackets
    | NUMBER                                                                # Number
    | TEXT                                                                  # Text
    | NAME '(' (expression (',' expression)*)? ')'                          # Call
    | NAME '[' expression ']'                                               # Keyed
    | NAME                                                                  # Name
    | <assoc=right> expression operator='^' expression                      # Binary
    | operator=('-' | '+') expression                                       # Unary
    | expression operator=('*' | '/' | '%') expression                      # Binary
    | expression operator=('+' | '-') expression                            # Binary
    | expression operator=('==' | '!=' | '<' | '<=' | '>' | '>=') expression # Comparison
    | operator='not' expression                                             # Unary
    | expression operator='and' expression                                  # Binary
    | expression operator='or' expression                                   # Binary
    ;

NUMBER : (DIGIT+ ('.' DIGIT*)? | '.' DIGIT+) ([eE] [+-]? DIGIT+)? ;
TEXT : '\'' ~['\r\n]* '\'' ;
NAME : [\p{L}_] WORD* ('.' WORD+)* ;
SPACE : [\p{White_Space}]+ -> skip ;

// Any other character reaches the parser, which reports it with its place.
OTHER : . ;

fragment DIGIT : [0-9] ;
fragment WORD : [\p{L}\p{M}\p{Nd}_] ;
