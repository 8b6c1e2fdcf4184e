/* Slips within an expression: boundaries, AND for OR, the wrong operator, a forgotten function. */
#include "compiler/testing/mutator.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* What each operator is mistaken for. */
static const char *const mistaken[][2] = {
    [OP_OR] = {"AND"},          [OP_AND] = {"OR"},
    [OP_EQUAL] = {">=", "<="},  [OP_NOT_EQUAL] = {">", "<"},
    [OP_LESS] = {"<=", ">"},    [OP_LESS_EQUAL] = {"<", "="},
    [OP_GREATER] = {">=", "<"}, [OP_GREATER_EQUAL] = {">", "="},
    [OP_ADD] = {"-"},           [OP_SUBTRACT] = {"+"},
    [OP_MULTIPLY] = {"+"},      [OP_DIVIDE] = {"DIV"},
    [OP_DIV] = {"/"},           [OP_MOD] = {"DIV"},
    [OP_POWER] = {"*"},
};

/* Each gives something like its first argument, so a program compiles without it. */
static const char *const forgettable[] = {"LCASE", "UCASE", "TO_LOWER", "TO_UPPER", "LOWER",
                                          "UPPER", "INT",   "ROUND",    "ABS",      "TRIM"};

void add_off_by_one(Mutator *m, Span shown, const AstExpr *expression, int by) {
    const AstLink *last = expression->kind == AST_CHAIN ? expression->links : NULL;
    bool is_undone = last && !last->next && last->op == (by > 0 ? OP_SUBTRACT : OP_ADD) &&
                     last->operand->kind == AST_INTEGER && last->operand->integer == 1;
    const char *text = expression->kind == AST_INTEGER && expression->integer < INT64_MAX
                           ? arena_format(m->arena, "%" PRId64, expression->integer + by)
                       : is_undone ? written(m, expression->operand->span)
                                   : arena_format(m->arena, "%s %c 1", written(m, expression->span),
                                                  by > 0 ? '+' : '-');
    add_replacement_in(m, shown, expression->span, text);
}

void add_usual_sizes(Mutator *m, Span shown, const AstExpr *size) {
    add_replacement_in(m, shown, size->span, "2");
    add_replacement_in(m, shown, size->span, "3");
}

static bool is_comparison(Operator op) {
    return op >= OP_EQUAL && op <= OP_GREATER_EQUAL;
}

static void replace_operator(Mutator *m, const AstExpr *chain, const AstLink *link,
                             const char *text) {
    bool has_room = link->span.end_column < link->operand->span.column;
    if (isalpha((unsigned char)*text) && !has_room) text = arena_format(m->arena, " %s ", text);
    add_replacement_in(
        m, link->op >= OP_LESS && link->op <= OP_GREATER_EQUAL ? link->span : chain->span,
        link->span, text);
}

static void mutate_comparison(Mutator *m, const AstExpr *chain, const AstLink *link) {
    const AstExpr *limit = link->operand;
    bool is_order = link->op >= OP_LESS;
    if (is_ranking(&m->rankings, chain->span)) {
        replace_operator(m, chain, link, link->op <= OP_LESS_EQUAL ? ">" : "<");
        return;
    }
    if (is_order || (limit->kind != AST_STRING && limit->kind != AST_CHAR))
        for (int i = 0; i < 2; i++)
            replace_operator(m, chain, link, mistaken[link->op][i]);
    else
        replace_operator(m, chain, link, link->op == OP_EQUAL ? "<>" : "=");
    if ((link->op == OP_LESS || link->op == OP_GREATER) && limit->kind == AST_INTEGER &&
        limit->integer < INT64_MAX)
        add_replacement(
            m, span_covering(link->span, limit->span),
            arena_format(m->arena, "= %" PRId64, limit->integer + (link->op == OP_LESS ? -1 : 1)));
    /* The change of operator moved the boundary one way, and this moves it the other. */
    if (is_order && limit->kind != AST_STRING && limit->kind != AST_CHAR)
        add_off_by_one(m, chain->span, limit,
                       link->op == OP_LESS || link->op == OP_GREATER_EQUAL ? -1 : 1);
}

static void leave_out(Mutator *m, const AstExpr *operand, Span removed) {
    TextEdit edit = edit_replacing(removed, "");
    add_mutant(m, operand->span.line,
               arena_format(m->arena, "leaves out %s", written(m, operand->span)), &edit, 1);
}

static void leave_out_operands(Mutator *m, const AstExpr *chain) {
    Span first = chain->operand->span, second = chain->links->operand->span;
    first.end_line = second.line;
    first.end_column = second.column;
    leave_out(m, chain->operand, first);
    FOR_EACH (link, chain->links)
        leave_out(m, link->operand, span_covering(link->span, link->operand->span));
}

static void forget_brackets(Mutator *m, const AstExpr *chain, const AstExpr *inner) {
    if (!inner->bracketed || inner->kind != AST_CHAIN) return;
    Operator outside = chain->links->op, inside = inner->links->op;
    bool binds_less = outside == OP_AND
                          ? inside == OP_OR
                          : outside >= OP_MULTIPLY && (inside == OP_ADD || inside == OP_SUBTRACT);
    const char *text = written(m, inner->span);
    if (binds_less && *text == '(')
        add_replacement_in(m, chain->span, inner->span,
                           arena_copy(m->arena, text + 1, strlen(text) - 2));
}

static void mutate_chain(Mutator *m, const AstExpr *chain) {
    forget_brackets(m, chain, chain->operand);
    FOR_EACH (link, chain->links) {
        forget_brackets(m, chain, link->operand);
        if (is_comparison(link->op))
            mutate_comparison(m, chain, link);
        else if (mistaken[link->op][0])
            replace_operator(m, chain, link, mistaken[link->op][0]);
        if (link->op >= OP_MULTIPLY && link->op <= OP_MOD && link->operand->kind == AST_INTEGER)
            add_off_by_one(m, chain->span, link->operand, 1);
    }
    Operator op = chain->links->op;
    if (op == OP_AND || op == OP_OR || ((op == OP_MULTIPLY || op == OP_ADD) && chain->links->next))
        leave_out_operands(m, chain);
    if (op == OP_JOIN && !chain->links->next && chain->operand->kind != AST_STRING &&
        chain->links->operand->kind != AST_STRING)
        add_replacement(m, chain->span,
                        arena_format(m->arena, "%s & %s", written(m, chain->links->operand->span),
                                     written(m, chain->operand->span)));
}

static void mutate_call(Mutator *m, const AstExpr *call) {
    const char *name = call->name.key;
    const AstExpr *first = call->arguments;
    if (!first || call->operand || !name) return;
    for (size_t i = 0; i < sizeof forgettable / sizeof *forgettable; i++)
        if (strcmp(name, forgettable[i]) == 0)
            add_replacement(m, call->span,
                            arena_format(m->arena, first->kind == AST_CHAIN ? "(%s)" : "%s",
                                         written(m, first->span)));
    if (strcmp(name, "DIV") == 0 || strcmp(name, "MOD") == 0)
        add_replacement(m, call->name.span, *name == 'D' ? "MOD" : "DIV");
    bool is_cut =
        strcmp(name, "LEFT") == 0 || strcmp(name, "RIGHT") == 0 || strcmp(name, "MID") == 0;
    FOR_EACH (argument, first->next) {
        if (argument->kind == AST_INTEGER) add_off_by_one(m, call->span, argument, 1);
        if (!argument->next && is_cut && argument->kind >= AST_NAME)
            add_usual_sizes(m, call->span, argument);
    }
}

void mutate_expression(void *context, const AstExpr *expression) {
    Mutator *m = context;
    if (expression->kind == AST_CHAIN) mutate_chain(m, expression);
    if (expression->kind == AST_CALL) mutate_call(m, expression);
    if (expression->kind == AST_NOT && !expression->is_implied)
        add_replacement(m, expression->span, written(m, expression->operand->span));
}
