/* IF and CASE. */
#include "compiler/syntax/parser.h"

static bool starts_body(const Parser *p, const Token *t) {
    Keyword keyword = statement_keyword(p, t);
    return keyword == KW_OUTPUT || keyword == KW_INPUT || keyword == KW_CALL ||
           keyword == KW_RETURN || keyword == KW_EXIT || keyword == KW_BREAK ||
           keyword == KW_CONTINUE;
}

/* An expression, with recovery up to the word that should follow it. */
AstExpr *parse_condition(Parser *p, Keyword follower) {
    const Token *first = p->token;
    AstExpr *condition = parse_expression(p);
    if (follower && !starts_assignment(p->token)) mend_keyword(p, follower);
    const Token *t = p->token;
    if (!ends_statement(t) && t->kind != TOKEN_COLON && t->keyword != KW_THEN &&
        t->keyword != KW_DO && !(follower && t->keyword == follower) &&
        !(follower == KW_THEN && starts_body(p, t)))
        fail_unexpected(p);
    if (p->failed) condition = new_expression(p, AST_BROKEN, condition->span);
    recover(p, first, follower);
    return condition;
}

/* Gives whether a statement follows on the line of the condition. */
static bool parse_then(Parser *p, const AstArm *arm) {
    const Token *t = p->token;
    if (t->kind == TOKEN_NEWLINE && t[1].kind == TOKEN_WORD && token_ends_line(t + 2) &&
        !name_table_get(&p->survey.routines, t[1].key) && t[1].key[0] == 'T') {
        skip(p);
        if (!mend_keyword(p, KW_THEN)) p->token--;
    }
    if (take_continuing_keyword(p, KW_THEN)) {
        take_extra(p, p->token->kind == TOKEN_COLON || p->token->keyword == KW_DO);
        if (t->kind == TOKEN_NEWLINE && !token_ends_line(p->token))
            note(p, FORM_SHARED_LINE, p->token->span);
    } else {
        if (arm->condition->kind != AST_BROKEN) note(p, FORM_NO_THEN, arm->span);
        if (t->kind == TOKEN_COLON || t->keyword == KW_DO) skip(p);
    }
    return t->kind != TOKEN_NEWLINE && !token_ends_line(p->token);
}

/* Whether an ELSE or ENDIF belongs to the innermost IF, which can do without it. */
static bool is_own_word(const Parser *p, const Token *t) {
    const Block *outer = p->block->outer;
    if (t->keyword != KW_ELSE && t->keyword != KW_ELSEIF && t->keyword != KW_ENDIF) return false;
    return !t->starts_line || outer->kind != BLOCK_IF || t->indent > outer->opener->indent;
}

static bool own_endif_is_next(const Parser *p) {
    const Token *t = p->token;
    while (t->kind != TOKEN_END && t->keyword != KW_IF && t->keyword != KW_ELSE &&
           t->keyword != KW_ELSEIF && t->keyword != KW_ENDIF)
        t++;
    return is_own_word(p, t);
}

typedef enum {
    IF_NEEDS_END, /* It is a block like any other. */
    IF_GOES_ON,   /* So far each branch is on one line, and a word of its own comes next. */
    IF_IS_OVER,
} IfState;

/* Parses the statements on the rest of the line, and decides whether the IF ends with it. */
static IfState parse_short_branch(Parser *p, Statements *body, bool on_first_line) {
    while (!ends_statement(p->token) && !p->token->starts_line &&
           !(is_closer(p->token) && statement_keyword(p, p->token)))
        parse_statement(p, body);
    const Token *t = p->token->kind == TOKEN_NEWLINE ? p->token + 1 : p->token;
    if (is_own_word(p, t)) {
        take(p, TOKEN_NEWLINE);
        return IF_GOES_ON;
    }
    if (!t->starts_line) return IF_IS_OVER;
    bool is_deeper = t->indent > p->block->opener->indent;
    return is_deeper || (!on_first_line && own_endif_is_next(p)) ? IF_NEEDS_END : IF_IS_OVER;
}

static IfState parse_branch(Parser *p, AstStmt **first, IfState state, bool is_short) {
    Statements body = {0};
    bool on_first_line = p->token->span.line == p->block->opener->span.line;
    bool may_end = is_short && state == IF_GOES_ON;
    state = may_end ? parse_short_branch(p, &body, on_first_line) : IF_NEEDS_END;
    if (state == IF_NEEDS_END) parse_body(p, &body);
    *first = body.first;
    return state;
}

/* An ELSE after the ELSE belongs to an outer IF that it lines up with, or else is one too many. */
static void skip_extra_branches(Parser *p) {
    while (p->token->keyword == KW_ELSE || p->token->keyword == KW_ELSEIF) {
        const Token *t = p->token;
        if (!is_own_word(p, t)) return;
        if (fail(p, CODE_STRAY_WORD, t->span, "The IF on line %d already has its ELSE.",
                 p->block->opener->span.line))
            hint(p->diagnostics, "ELSE comes once, after every branch that has a condition.");
        recover(p, t, KW_NONE);
        parse_body(p, &(Statements){0});
        skip_names(p, t, p->token);
    }
}

/* A chain may have an ENDIF for each of its ELSE IFs. */
static void close_if(Parser *p, AstStmt *s, int else_ifs) {
    for (; else_ifs > 0 && p->token->keyword == KW_ENDIF; else_ifs--) {
        Token *following = p->token + 1 + (p->token[1].kind == TOKEN_NEWLINE);
        if (following->keyword != KW_ENDIF || !is_own_word(p, following)) break;
        advance(p);
        p->token = following;
    }
    const Token *closer = close_block(p);
    if (closer) s->end = closer->span;
}

/* if = "IF" condition "THEN" body {"ELSEIF" condition "THEN" body} ["ELSE" body] "ENDIF" */
void parse_if(Parser *p, Statements *list) {
    AstStmt *s = add_statement(p, list, AST_IF, p->token->span);
    Block block;
    open_block(p, &block, BLOCK_IF, p->token);
    IfState state = IF_GOES_ON;
    int else_ifs = -1;
    AstArm **tail = &s->arms;
    do {
        AstArm *arm = *tail = ARENA_NEW(p->arena, AstArm);
        tail = &arm->next;
        arm->span = skip(p)->span;
        if (++else_ifs) note(p, FORM_ELSE_IF, arm->span);
        arm->condition = parse_condition(p, KW_THEN);
        bool is_short = parse_then(p, arm);
        if (is_short) note(p, FORM_ONE_LINE_IF, p->token->span);
        state = parse_branch(p, &arm->body, state, is_short);
    } while (state != IF_IS_OVER && p->token->keyword == KW_ELSEIF);

    if (state != IF_IS_OVER && take_keyword(p, KW_ELSE)) {
        take_extra(p, p->token->kind == TOKEN_COLON || p->token->keyword == KW_THEN);
        bool is_short = !token_ends_line(p->token);
        if (is_short) note(p, FORM_SHARED_LINE, p->token->span);
        state = parse_branch(p, &s->body, state, is_short);
        if (state != IF_IS_OVER) skip_extra_branches(p);
    }
    if (state == IF_IS_OVER || (state == IF_GOES_ON && !is_own_word(p, p->token))) {
        s->end = p->token[-1].span;
        leave_block(p);
    } else {
        close_if(p, s, else_ifs);
    }
}

static bool line_has_of(const Token *t) {
    while (!token_ends_line(t) && t->keyword != KW_OF)
        t++;
    return t->keyword == KW_OF;
}

static bool is_case_word(const Token *t) {
    return t->keyword == KW_CASE && !starts_assignment(t) && !line_has_of(t);
}

/* Whether a branch of the innermost block starts here, if that block is a CASE. */
bool at_case_label(const Parser *p) {
    const Token *t = p->token;
    if (p->block->kind != BLOCK_CASE || !t->starts_line) return false;
    if (t->keyword == KW_ELSE)
        return !nearest_block(p->block, BLOCK_IF) ||
               (t->indent >= p->block->opener->indent && end_is_coming(p, p->block));
    if (p->block->has_case_words && is_case_word(t)) return true;
    if (t->keyword == KW_OUTPUT && t[1].kind != TOKEN_COLON) return false;
    return t->starts_label || token_is_literal(t) || t->keyword == KW_TRUE ||
           t->keyword == KW_FALSE || t->kind == TOKEN_OPERATOR;
}

static bool is_dashed_range(const AstExpr *e) {
    return e->kind == AST_CHAIN && !e->bracketed && e->links->op == OP_SUBTRACT &&
           (e->operand->kind == AST_INTEGER || e->operand->kind == AST_CHAR) &&
           e->links->operand->kind == e->operand->kind;
}

/* [subject] comparison value | value. Students often repeat the subject: `Mark >= 50 :`. */
static AstExpr *parse_label_value(Parser *p, const AstExpr *subject, Operator *op) {
    Span span = p->token->span;
    *op = OP_EQUAL;
    if (p->token->keyword == KW_IS && p->token[1].kind == TOKEN_OPERATOR) skip(p);
    if (!take_comparison(p, op)) {
        AstExpr *value = parse_joined(p);
        if (!syntax_same_expression(value, subject) || !take_comparison(p, op)) return value;
    }
    note(p, FORM_CASE_LABEL, span);
    return parse_joined(p);
}

/* label = value ["TO" value] | comparison value | ">=" value "AND" "<=" value */
static AstLabel *parse_label(Parser *p, const AstExpr *subject) {
    AstLabel *label = ARENA_NEW(p->arena, AstLabel);
    label->low = parse_label_value(p, subject, &label->op);
    if (is_dashed_range(label->low) &&
        fail(p, CODE_AMBIGUOUS_FORM, label->low->span, "This could be a range or a subtraction."))
        hint(p->diagnostics, "Write a range with TO, as in 1 TO 5.");
    const Token *t = p->token;
    if (label->op == OP_EQUAL && (t->keyword == KW_TO || t->kind == TOKEN_DOTS)) {
        if (skip(p)->kind == TOKEN_DOTS) note_spelling(p, CODE_CASE_FORM, t, "TO");
        label->high = parse_joined(p);
    } else if (take_keyword(p, KW_AND)) {
        Operator upper;
        label->high = parse_label_value(p, subject, &upper);
        if ((label->op != OP_GREATER_EQUAL || upper != OP_LESS_EQUAL) &&
            fail(p, CODE_EXPECTED_LABEL, t->span, "A CASE label cannot join conditions with AND."))
            hint(p->diagnostics, "Write a range with TO, as in 50 TO 59, or use an IF.");
        label->op = OP_EQUAL;
    }
    return label;
}

static void parse_labels(Parser *p, const AstStmt *s, AstArm *arm) {
    const Token *first = p->token;
    if (is_case_word(first) && first[1].kind != TOKEN_COLON)
        note(p, FORM_CASE_LABEL, skip(p)->span);
    AstLabel **tail = &arm->labels;
    do {
        if (tail != &arm->labels) note(p, FORM_CASE_LABEL, p->token[-1].span);
        continue_line(p);
        *tail = parse_label(p, s->value);
        tail = &(*tail)->next;
    } while (!p->failed && (take(p, TOKEN_COMMA) || take_keyword(p, KW_OR)));
    if (token_ends_line(p->token)) {
        note(p, FORM_CASE_LABEL, first->span);
    } else {
        expect(p, TOKEN_COLON, "a colon", "the label, a colon, and then what to do");
    }
    if (p->failed)
        *arm->labels = (AstLabel){OP_EQUAL, .low = new_expression(p, AST_BROKEN, arm->span)};
    recover(p, first, KW_NONE);
}

static void parse_case_heading(Parser *p, AstStmt *s) {
    const Token *first = skip(p);
    if (!take_continuing_keyword(p, KW_OF)) note(p, FORM_CASE_HEADING, first->span);
    s->value = parse_condition(p, KW_OF);
    if (!take_continuing_keyword(p, KW_OF)) take_extra(p, p->token->kind == TOKEN_COLON);
    finish_heading(p, first);
    p->block->has_case_words = is_case_word(next_line(p->token));
}

static bool take_otherwise(Parser *p) {
    const Token *t = p->token;
    if (t->keyword == KW_ELSE && at_case_label(p)) {
        note_spelling(p, CODE_CASE_FORM, skip(p), "OTHERWISE");
    } else if (!take_keyword(p, KW_OTHERWISE)) {
        return false;
    }
    take(p, TOKEN_COLON);
    return true;
}

/* Statements that belong to no branch are parsed only to find their end. */
static void skip_unlabelled(Parser *p, const char *message, const char *advice) {
    const Token *first = p->token;
    report(p->diagnostics, CODE_EXPECTED_LABEL, first->span, "%s", message);
    hint(p->diagnostics, "%s", advice);
    p->mistakes++;
    if (at_case_label(p) || first->keyword == KW_OTHERWISE || !first->keyword) skip_line(p);
    parse_body(p, &(Statements){0});
    skip_names(p, first, p->token);
}

/* case = "CASE" "OF" expression {label {"," label} ":" body} ["OTHERWISE" [":"] body] "ENDCASE" */
void parse_case(Parser *p, Statements *list) {
    AstStmt *s = add_statement(p, list, AST_CASE, p->token->span);
    Block block;
    open_block(p, &block, BLOCK_CASE, p->token);
    parse_case_heading(p, s);
    if (!block_has_ended(p))
        skip_unlabelled(p, "This line needs a label, to say when it should run.",
                        "Start each branch with a value and a colon, as in 1 : OUTPUT \"One\".");
    bool has_otherwise = false;
    for (AstArm **tail = &s->arms; at_case_label(p) || p->token->keyword == KW_OTHERWISE;) {
        Statements body = {0};
        if (has_otherwise) {
            skip_unlabelled(p, "This branch can never run, because it comes after OTHERWISE.",
                            "Make OTHERWISE the last branch.");
        } else if (take_otherwise(p)) {
            has_otherwise = true;
            parse_body(p, &body);
            s->body = body.first;
        } else {
            AstArm *arm = *tail = ARENA_NEW(p->arena, AstArm);
            tail = &arm->next;
            arm->span = p->token->span;
            parse_labels(p, s, arm);
            parse_body(p, &body);
            arm->body = body.first;
        }
    }
    const Token *closer = close_block(p);
    if (closer) s->end = closer->span;
}
