#include "compiler/testing/ranking.h"

#include "compiler/support/arena.h"
#include "compiler/syntax/syntax.h"
#include "compiler/syntax/walk.h"

typedef struct {
    Rankings found;
    const AstStmt *guarded; /* The body that the condition being visited guards. */
} Finder;

static const AstExpr *whole_of(const AstExpr *expr) {
    while (expr->kind == AST_INDEX || expr->kind == AST_FIELD)
        expr = expr->operand;
    return expr;
}

static bool are_elements_of_one_array(const AstExpr *a, const AstExpr *b) {
    if (a->kind == AST_FIELD && b->kind == AST_FIELD)
        return are_elements_of_one_array(a->operand, b->operand);
    return a->kind == AST_INDEX && b->kind == AST_INDEX &&
           syntax_same_expression(whole_of(a), whole_of(b));
}

/* Best ← Value, or A[J + 1] ← A[J] as a sort makes room. */
static bool takes_place_of(const AstStmt *body, const AstExpr *winner, const AstExpr *loser) {
    FOR_EACH (s, body)
        if (s->kind == AST_ASSIGN && syntax_same_expression(s->value, winner) &&
            (syntax_same_expression(s->target, loser) ||
             are_elements_of_one_array(s->target, winner)))
            return true;
    return false;
}

static bool is_one_of(const AstExpr *place, const AstExpr *a, const AstExpr *b) {
    return syntax_same_expression(place, a) || syntax_same_expression(place, b) ||
           are_elements_of_one_array(place, a) || are_elements_of_one_array(place, b);
}

/* Apart from setting a flag, or stepping a counter. */
static bool moves_only(const AstStmt *body, const AstExpr *a, const AstExpr *b) {
    if (!body || a->kind == AST_FIELD || b->kind == AST_FIELD) return false;
    FOR_EACH (s, body) {
        if (s->kind != AST_ASSIGN) return false;
        bool steps =
            s->value->kind == AST_CHAIN && syntax_same_expression(s->target, s->value->operand);
        if (!is_one_of(s->target, a, b) && !is_one_of(s->value, a, b) &&
            s->value->kind != AST_BOOLEAN && !steps)
            return false;
    }
    return true;
}

static void visit_expression(void *context, const AstExpr *expr) {
    Finder *finder = context;
    if (expr->kind != AST_CHAIN || expr->links->op < OP_LESS ||
        expr->links->op > OP_GREATER_EQUAL || finder->found.count == MAX_RANKINGS)
        return;
    const AstExpr *a = expr->operand, *b = expr->links->operand;
    if (a->kind < AST_NAME || b->kind < AST_NAME) return;
    if (are_elements_of_one_array(a, b) || takes_place_of(finder->guarded, a, b) ||
        takes_place_of(finder->guarded, b, a)) {
        finder->found.spans[finder->found.count++] = expr->span;
        finder->found.carries_more |= !moves_only(finder->guarded, a, b);
    }
}

static void visit_statement(void *context, const AstStmt *statement) {
    ((Finder *)context)->guarded = statement->body;
}

static void visit_arm(void *context, const AstArm *arm) {
    ((Finder *)context)->guarded = arm->body;
}

Rankings find_rankings(const AstStmt *statements) {
    Finder finder = {0};
    walk_statements(&(Walker){&finder, .statement = visit_statement, .arm = visit_arm,
                              .expression = visit_expression},
                    statements);
    return finder.found;
}

bool is_ranking(const Rankings *rankings, Span span) {
    for (const Span *found = rankings->spans; found < rankings->spans + rankings->count; found++)
        if (span.part == found->part && !span_starts_before(span, *found) &&
            !span_ends_before(*found, span))
            return true;
    return false;
}
