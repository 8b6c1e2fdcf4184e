#include "compiler/outline.h"
#include "compiler/syntax/syntax.h"
#include "compiler/syntax/walk.h"

#include <stdlib.h>

/* A symbol is its family in the top byte, and a detail of the node below that. */
typedef enum {
    SYMBOL_STATEMENT = 1,
    SYMBOL_BLOCK_END,
    SYMBOL_BRANCH,
    SYMBOL_PARAMETER,
    SYMBOL_EXPRESSION,
    SYMBOL_NUMBER,
    SYMBOL_OPERATOR,
} Family;

enum { DETAIL_BITS = 24 };

typedef struct {
    Outline outline;
    size_t capacity;
    int unseen_depth; /* Above 0 inside a statement that leaves no trace. */
} Builder;

static void add(Builder *b, Family family, uint64_t detail, Span span) {
    if (b->unseen_depth) return;
    if (b->outline.count == b->capacity) {
        b->capacity = b->capacity ? b->capacity * 2 : 256;
        OutlineItem *grown = realloc(b->outline.items, b->capacity * sizeof *grown);
        if (!grown) abort();
        b->outline.items = grown;
    }
    uint32_t symbol = (uint32_t)family << DETAIL_BITS | (uint32_t)(detail % (1U << DETAIL_BITS));
    b->outline.items[b->outline.count++] = (OutlineItem){symbol, span.line};
}

/* Declarations are optional and can stand in any order, so they are the easiest thing to change
 * in a copy, and the likeliest to agree by chance. */
static bool is_unseen(const AstStmt *s) {
    return s->kind == AST_DECLARE && !s->value;
}

static void add_statement(void *builder, const AstStmt *s) {
    Builder *b = builder;
    b->unseen_depth += is_unseen(s);
    if (s->kind != AST_DECLARE) {
        add(b, SYMBOL_STATEMENT, s->kind, s->span);
        return;
    }
    add(b, SYMBOL_STATEMENT, AST_ASSIGN, s->span);
    add(b, SYMBOL_EXPRESSION, AST_NAME, s->span);
}

static void add_statement_end(void *builder, const AstStmt *s) {
    Builder *b = builder;
    b->unseen_depth -= is_unseen(s);
    if (s->body || s->arms || s->routine) add(b, SYMBOL_BLOCK_END, s->kind, s->end);
}

static void add_arm(void *builder, const AstArm *arm) {
    add(builder, SYMBOL_BRANCH, 0, arm->span);
}

static void add_otherwise(void *builder, const AstStmt *body) {
    add(builder, SYMBOL_BRANCH, 1, body->span);
}

static void add_parameter(void *builder, const AstParameter *parameter) {
    add(builder, SYMBOL_PARAMETER, parameter->by_reference, parameter->name.span);
}

static void add_expression(void *builder, const AstExpr *e) {
    if (e->kind == AST_INTEGER) {
        add(builder, SYMBOL_NUMBER, (uint64_t)e->integer, e->span);
    } else {
        add(builder, SYMBOL_EXPRESSION, e->kind == AST_CHAR ? AST_STRING : e->kind, e->span);
    }
}

static void add_link(void *builder, const AstLink *link) {
    add(builder, SYMBOL_OPERATOR, link->op, link->span);
}

Outline outline_of_source(SourceBytes source) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena, .muted = true};
    Source decoded = source_decode(&arena, &diagnostics, PART_STUDENT, source);
    AstProgram program = syntax_parse(&arena, &diagnostics, &decoded);
    Builder builder = {0};
    Walker walker = {
        .context = &builder,
        .statement = add_statement,
        .statement_end = add_statement_end,
        .arm = add_arm,
        .otherwise = add_otherwise,
        .parameter = add_parameter,
        .expression = add_expression,
        .link = add_link,
    };
    walk_statements(&walker, program.statements);
    arena_free(&arena);
    return builder.outline;
}
