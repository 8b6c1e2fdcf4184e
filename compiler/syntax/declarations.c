/* Variables, constants and the definitions of types. */
#include "compiler/syntax/parser.h"

static const char declare_example[] = "DECLARE Count : INTEGER";

static bool is_type_first(const Token *t) {
    return is_type_word(t) && t->keyword != KW_ARRAY && is_name(t + 1) && t[1].keyword != KW_AS &&
           t[1].keyword != KW_OF && !is_type_word(t + 1);
}

/* `Count : INTEGER` or `INTEGER Count`, with no DECLARE. */
bool starts_bare_declaration(const Token *t) {
    if (is_type_first(t)) return true;
    if (t->keyword == KW_OUTPUT || t->keyword == KW_INPUT || t->keyword == KW_DECLARE)
        return is_name(t) && t[1].kind == TOKEN_COLON && is_type_word(t + 2);
    while (is_name(t) && t[1].kind == TOKEN_COMMA)
        t += 2;
    if (!is_name(t)) return false;
    t = t[1].kind == TOKEN_OPEN_SQUARE && t[1].partner ? t[1].partner + 1 : t + 1;
    if (t->kind != TOKEN_COLON && t->keyword != KW_AS) return false;
    return is_type_word(t + 1) || token_is_operator(t + 1, OP_POWER) ||
           (is_name(t + 1) && !t[1].keyword && token_ends_line(t + 2));
}

static AstExpr *parse_initial_value(Parser *p) {
    if (!is_assignment_sign(p->token) || p->token->kind == TOKEN_UPDATE) return NULL;
    note(p, FORM_INITIAL_VALUE, skip(p)->span);
    continue_line(p);
    return parse_expression(p);
}

/* name [bounds] ["←" value]. Any bounds wait in `type` for their element type. */
static void parse_declared_name(Parser *p, Statements *group, Span span) {
    continue_line(p);
    Name name = parse_name(p, "the name of a variable");
    if (!name.text) return;
    AstStmt *s = add_statement(p, group, AST_DECLARE, span);
    s->name = name;
    s->type = parse_array_suffix(p);
    if (s->type) note(p, FORM_ARRAY_TYPE, s->type->span);
    const Token *t = p->token;
    bool type_follows =
        is_assignment_sign(t) && is_type_word(t + 1) && t[2].kind != TOKEN_OPEN_ROUND;
    if (!type_follows) s->value = parse_initial_value(p);
}

static AstType *parse_declared_type(Parser *p, const AstStmt *last) {
    const Token *t = p->token;
    if (is_assignment_sign(t)) {
        note_spelling(p, CODE_DECLARATION_FORM, skip(p), "a colon");
    } else if (!take_type_sign(p)) {
        if (last && last->value) return NULL;
        if (is_name(t) && t[1].kind == TOKEN_COLON && last) {
            if (fail(p, CODE_EXPECTED_WORD, t->span, "A name cannot have a space in it."))
                hint(p->diagnostics, "Try %s%s.", last->name.text, t->text);
        } else {
            expect(p, TOKEN_COLON, "a colon and a type", declare_example);
        }
    }
    continue_line(p);
    return parse_type(p);
}

static void share_value(Parser *p, const Statements *group, AstExpr *value) {
    bool is_literal = value->kind <= AST_DATE;
    if (group->first != group->last && !is_literal &&
        fail(p, CODE_AMBIGUOUS_FORM, value->span,
             "It is not clear which variable gets this value."))
        hint(p->diagnostics, "Declare each variable on its own line.");
    FOR_EACH (s, group->first)
        if (!s->value && (is_literal || s == group->last)) s->value = value;
}

/* group = name {"," name} ":" type ["←" value] | type name {"," name} */
static void parse_group(Parser *p, Statements *list, Span span) {
    AstType *type = NULL;
    if (is_type_first(p->token)) {
        note(p, FORM_DECLARATION, p->token->span);
        type = parse_type(p);
    }
    Statements group = {0};
    int count = 0;
    do {
        if (++count > MAX_NAMES_SHARING_TYPE) abandon(p, "This line declares too many names.");
        parse_declared_name(p, &group, span);
    } while (!p->failed && take(p, TOKEN_COMMA));
    if (!type) type = parse_declared_type(p, group.last);
    AstExpr *value = parse_initial_value(p);
    if (value) share_value(p, &group, value);

    for (AstStmt *s = group.first, *next; s; s = next) {
        next = s->next;
        s->next = NULL;
        s->type = with_element(s->type, type);
        if (p->failed || (!s->type && !s->value)) s->type = new_type(p, AST_TYPE_BROKEN, span);
        if (!type && !s->value) expect(p, TOKEN_COLON, "a colon and a type", declare_example);
        append_statements(list, s);
        if (s->type && s->value && s->value->kind == AST_INPUT) {
            AstExpr *target = new_expression(p, AST_NAME, s->name.span);
            target->name = s->name;
            add_assignment(p, list, span, target, s->value);
            s->value = NULL;
        }
    }
}

/* declare = "DECLARE" group {"," group} */
void parse_declare(Parser *p, Statements *list) {
    Span span = p->token->span;
    if (starts_bare_declaration(p->token) || !take_keyword(p, KW_DECLARE)) {
        if (p->block->kind != BLOCK_CLASS) note(p, FORM_DECLARATION, span);
    }
    if (p->token->keyword == KW_CONSTANT && is_name(p->token + 1) && p->token[1].keyword != KW_AS) {
        note(p, FORM_CONSTANT, span);
        parse_constant(p, list);
        return;
    }
    take_extra(p, p->token->kind == TOKEN_COLON);
    take_extra(p, p->token->keyword == KW_ARRAY && is_name(p->token + 1) &&
                      p->token[1].keyword != KW_AS);
    parse_group(p, list, span);
    while (!p->failed && take(p, TOKEN_COMMA)) {
        note(p, FORM_DECLARATION, p->token->span);
        parse_group(p, list, span);
    }
}

/* constant = "CONSTANT" name [":" type] ("=" | "←") expression */
void parse_constant(Parser *p, Statements *list) {
    Span span = advance(p)->span;
    do {
        if (p->token[-1].kind == TOKEN_COMMA) note(p, FORM_SHARED_LINE, p->token->span);
        Name name = parse_name(p, "the name of a constant");
        if (!name.text) return;
        AstStmt *s = add_statement(p, list, AST_CONSTANT, span);
        s->name = name;
        if (take_type_sign(p)) {
            note(p, FORM_CONSTANT, p->token->span);
            s->type = parse_type(p);
        }
        if (!take_operator(p, OP_EQUAL)) expect(p, TOKEN_ARROW, "=", "CONSTANT Size = 10");
        continue_line(p);
        s->value = parse_expression(p);
    } while (!p->failed && take(p, TOKEN_COMMA));
}

/* define = "DEFINE" name "(" list ")" ":" type */
void parse_define(Parser *p, Statements *list) {
    static const char example[] = "DEFINE Vowels ('A', 'E') : LetterSet";
    Span span = skip(p)->span;
    Name name = parse_name(p, "the name of a set");
    AstExpr *members = NULL;
    if (token_opens_bracket(p->token)) {
        members = parse_bracketed_list(p);
    } else {
        expect(p, TOKEN_OPEN_ROUND, "the set's values in brackets", example);
    }
    if (!take_type_sign(p)) expect(p, TOKEN_COLON, "a colon and a type", example);
    AstType *type = parse_type(p);
    if (p->failed) return;
    AstStmt *s = add_statement(p, list, AST_DEFINE, span);
    s->name = name;
    s->value = members;
    s->type = type;
}

static NameList *parse_enumeration(Parser *p) {
    const Token *opener = skip(p);
    NameList *first = NULL, **tail = &first;
    p->open_brackets++;
    do {
        continue_line(p);
        Name name = parse_name(p, "the name of a value");
        if (!name.text) break;
        *tail = ARENA_NEW(p->arena, NameList);
        (*tail)->name = name;
        tail = &(*tail)->next;
    } while (take(p, TOKEN_COMMA));
    close_bracket(p, opener);
    return first;
}

static bool take_visibility(Parser *p, bool *is_private) {
    const Token *t = p->token;
    if ((t->keyword != KW_PUBLIC && t->keyword != KW_PRIVATE) || t[1].kind != TOKEN_WORD ||
        t[1].keyword == KW_AS)
        return false;
    *is_private = t->keyword == KW_PRIVATE;
    return p->block->kind == BLOCK_CLASS ? skip(p) != NULL : take_extra(p, true);
}

static bool is_member(const Parser *p, const Token *t) {
    if (t->keyword == KW_DECLARE || t->keyword == KW_PUBLIC || t->keyword == KW_PRIVATE)
        return true;
    if (starts_bare_declaration(t) || (is_name(t) && t[1].kind == TOKEN_COLON)) return true;
    return p->block->kind == BLOCK_CLASS &&
           (starts_definition(t) || starts_assignment(t) || t->keyword == KW_CONSTANT);
}

static void parse_member(Parser *p, Statements *members) {
    const Token *first = p->token;
    Statements parsed = {0};
    bool is_private = first->keyword == KW_PRIVATE, in_class = p->block->kind == BLOCK_CLASS;
    if (in_class && starts_definition(first)) {
        parse_definition(p, &parsed);
        finish_statement(p, first);
    } else {
        if (first->keyword == KW_DECLARE && is_name(first + 1) && is_name(first + 2) &&
            (first[1].keyword == KW_PUBLIC || first[1].keyword == KW_PRIVATE))
            take_extra(p, true);
        take_visibility(p, &is_private);
        if (in_class &&
            (starts_assignment(p->token) || statement_keyword(p, p->token) == KW_CONSTANT) &&
            p->token[1].kind != TOKEN_COLON) {
            parse_statement(p, &parsed);
        } else {
            parse_declare(p, &parsed);
            finish_statement(p, first);
        }
    }
    for (AstStmt *s = parsed.first, *next; s; s = next) {
        next = s->next;
        s->next = NULL;
        s->is_private = is_private;
        bool belongs = s->kind == AST_DECLARE || s->kind == AST_CONSTANT ||
                       s->kind == AST_ROUTINE || s->kind == AST_ASSIGN;
        if (belongs || p->mistakes) {
            append_statements(belongs ? members : &p->misplaced, s);
        } else {
            report(p->diagnostics, CODE_MISPLACED_STATEMENT, s->span,
                   "A field cannot be read with INPUT here.");
        }
    }
}

/* Parses the rest of a record or class, whose block is open. */
void parse_members(Parser *p, AstStmt *owner, Statements *list) {
    Block *block = p->block;
    Statements members = {0};
    while (!block_has_ended(p)) {
        const Token *t = p->token;
        if (is_member(p, t)) {
            parse_member(p, &members);
            continue;
        }
        if (t->indent <= block->opener->indent && !end_is_coming(p, block)) break;
        bool in_class = block->kind == BLOCK_CLASS;
        if (fail(p, CODE_MISPLACED_STATEMENT, t->span, "%s",
                 in_class ? "Only fields and methods can go directly inside a CLASS."
                          : "Only fields can go inside a TYPE."))
            hint(p->diagnostics, "A field looks like DECLARE Name : STRING.");
        if (t->keyword == KW_IF || t->keyword == KW_FOR || t->keyword == KW_WHILE ||
            starts_definition(t)) {
            p->failed = false;
            parse_statement(p, &(Statements){0});
        }
        recover(p, t, KW_NONE);
    }
    const Token *closer = close_block(p);
    if (closer) owner->end = closer->span;
    AstStmt *outside = split_unclosed_body(block, &members);
    owner->body = members.first;
    append_statements(list, outside);
}

/* type-definition = "TYPE" name ("=" "(" names ")" | "=" type | {field} "ENDTYPE") */
void parse_type_definition(Parser *p, Statements *list) {
    const Token *first = advance(p);
    Statements unnamed = {0};
    Name name = parse_name(p, "the name of a type");
    if (!name.text) list = &unnamed;
    AstStmt *s = add_statement(p, list, AST_RECORD, first->span);
    s->name = name;
    const Token *sign = p->token;
    bool has_sign = is_assignment_sign(sign) || sign->kind == TOKEN_COLON || sign->keyword == KW_IS;
    if (has_sign) skip(p);
    if (has_sign && p->token->kind == TOKEN_NEWLINE && token_opens_bracket(p->token + 1)) skip(p);
    if (p->token->keyword == KW_TYPE && p->token->guide && token_ends_line(p->token + 1)) skip(p);

    if (token_ends_line(p->token) || p->failed) {
        if (sign != p->token) note(p, FORM_TYPE_DEFINITION, sign->span);
        Block block;
        open_block(p, &block, BLOCK_RECORD, first);
        block.excused = p->failed;
        recover(p, first, KW_NONE);
        parse_members(p, s, list);
        return;
    }
    if (token_opens_bracket(p->token)) {
        s->names = parse_enumeration(p);
        s->kind = AST_ENUM;
    } else {
        if (!has_sign) expect(p, TOKEN_ARROW, "=", "TYPE Season = (Spring, Summer)");
        s->type = parse_type(p);
        s->kind = AST_ALIAS;
    }
    if (s->kind == AST_ENUM && !s->names) {
        s->kind = AST_ALIAS;
        s->type = new_type(p, AST_TYPE_BROKEN, s->span);
    }
    bool is_guide_kind =
        !s->type || s->type->kind == AST_TYPE_POINTER || s->type->kind == AST_TYPE_SET;
    if (!token_is_operator(sign, OP_EQUAL) || !is_guide_kind)
        note(p, FORM_TYPE_DEFINITION, sign->span);
    if (p->token->kind == TOKEN_NEWLINE && p->token[1].keyword == KW_ENDTYPE && !p->failed) {
        skip(p);
        take_extra(p, true);
    }
}
