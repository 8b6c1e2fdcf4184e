/* Finds the FOR loops whose steps are known when they start: nothing in the body is charged for,
 * and nothing can change the counter. The optimised tier checks their budget once. */
#include "compiler/codegen/generator.h"

static bool is_free(const Expr *expr) {
    for (size_t i = 0; i < expr->count; i++)
        if (!is_free(expr->operands[i])) return false;
    switch (expr->kind) {
    case EXPR_PRIMITIVE:
        return (expr->primitive >= PRIMITIVE_ADD && expr->primitive <= PRIMITIVE_CHAR_LOWER) ||
               expr->primitive == PRIMITIVE_LENGTH;
    case EXPR_JOIN:
    case EXPR_CALL:
    case EXPR_NEW:
    case EXPR_LIST:
    case EXPR_SEQUENCE: return false;
    default: return expr->keeping == KEEP_BORROWED;
    }
}

static bool may_be(const Expr *target, const Variable *counter) {
    if (target->kind == EXPR_TARGET) return counter->is_aliased;
    if (target->kind != EXPR_VARIABLE) return false;
    return target->variable == counter ||
           (target->variable->by_reference && (counter->is_global || counter->is_aliased));
}

static bool is_plain_block(const Stmt *statements, const Variable *counter) {
    FOR_EACH (statement, statements) {
        const Expr *value = statement->value, *target = statement->target;
        if (statement->kind == STMT_LOOP) return false;
        if (value && (type_is_counted(value->type) || !is_free(value))) return false;
        if (target && (!is_free(target) || may_be(target, counter))) return false;
        FOR_EACH (arm, statement->arms)
            if (!is_free(arm->condition) || !is_plain_block(arm->body, counter)) return false;
        if (!is_plain_block(statement->body, counter)) return false;
    }
    return true;
}

bool is_plain_loop(const Stmt *loop) {
    if (!loop->counts_up) return false;
    const Expr *counter = loop->value->operands[0];
    return counter->kind == EXPR_VARIABLE && !counter->variable->by_reference &&
           is_plain_block(loop->body, counter->variable);
}
