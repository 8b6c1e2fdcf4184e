/* Finds the FOR loops that are worth a quick copy, which loops.c makes. Such a loop has no inner
 * loop, and nothing in it can change the counter. Either all of its body is plain, with no call or
 * allocation, or it scans text: it reads characters from a string that it leaves alone. */
#include "compiler/codegen/generator.h"

typedef bool ExprTest(const Expr *expr, void *context);

static bool any_part(const Expr *expr, ExprTest *test, void *context) {
    if (!expr) return false;
    for (size_t i = 0; i < expr->count; i++)
        if (any_part(expr->operands[i], test, context)) return true;
    return test(expr, context);
}

static bool any_expression(const Stmt *statements, ExprTest *test, void *context) {
    FOR_EACH (statement, statements) {
        if (any_part(statement->target, test, context) ||
            any_part(statement->value, test, context) ||
            any_expression(statement->body, test, context))
            return true;
        FOR_EACH (arm, statement->arms)
            if (any_part(arm->condition, test, context) || any_expression(arm->body, test, context))
                return true;
    }
    return false;
}

static bool may_be(const Expr *place, const Variable *variable) {
    if (place->kind == EXPR_TARGET) return variable->is_aliased;
    if (place->kind != EXPR_VARIABLE) return false;
    return place->variable == variable ||
           (place->variable->by_reference && (variable->is_global || variable->is_aliased));
}

static bool may_assign(const Stmt *statements, const Variable *variable) {
    FOR_EACH (statement, statements) {
        if (statement->target && may_be(statement->target, variable)) return true;
        FOR_EACH (arm, statement->arms)
            if (may_assign(arm->body, variable)) return true;
        if (may_assign(statement->body, variable)) return true;
    }
    return false;
}

static bool lets_a_routine_change(const Expr *expr, void *context) {
    const Variable *variable = context;
    if (expr->kind == EXPR_REFERENCE) return may_be(expr->operands[0], variable);
    return (expr->kind == EXPR_CALL || expr->kind == EXPR_NEW) &&
           (variable->is_global || variable->is_aliased);
}

static bool is_own_variable(const Expr *place) {
    return place->kind == EXPR_VARIABLE && !place->variable->by_reference;
}

static bool is_left_alone(const Stmt *loop, const Expr *place) {
    return is_own_variable(place) && !may_assign(loop->body, place->variable) &&
           !any_expression(loop->body, lets_a_routine_change, place->variable);
}

const ScannedText *scanned_text(const QuickLoop *quick, const Expr *string) {
    for (size_t i = 0; quick && string->kind == EXPR_VARIABLE && i < quick->text_count; i++)
        if (quick->texts[i].place->variable == string->variable) return &quick->texts[i];
    return NULL;
}

/* Gives true, which ends the search, once no more texts can be noted. */
static bool note_scanned_text(const Expr *expr, void *context) {
    QuickLoop *quick = context;
    if (expr->kind != EXPR_PRIMITIVE || expr->primitive != PRIMITIVE_CHAR_AT) return false;
    const Expr *string = expr->operands[0];
    if (!scanned_text(quick, string) && is_left_alone(quick->loop, string))
        quick->texts[quick->text_count++].place = string;
    return quick->text_count == MAX_SCANNED_TEXTS;
}

static bool is_plain(const QuickLoop *quick, const Expr *expr) {
    if (!expr) return true;
    for (size_t i = 0; i < expr->count; i++)
        if (!is_plain(quick, expr->operands[i])) return false;
    switch (expr->kind) {
    case EXPR_PRIMITIVE:
        if (expr->primitive == PRIMITIVE_CHAR_AT) return scanned_text(quick, expr->operands[0]);
        return primitive_is(expr->primitive, RT_PLAIN);
    case EXPR_JOIN:
    case EXPR_CALL:
    case EXPR_NEW:
    case EXPR_LIST: return false;
    default: return expr->keeping == KEEP_BORROWED;
    }
}

static bool appends_characters(const Generator *g, const QuickLoop *quick, const Stmt *append) {
    const Expr *join = append->value;
    for (size_t i = 1; i < join->count; i++)
        if ((join->operands[i]->type->kind != TYPE_CHAR && !joins_letter(g, join, i)) ||
            !is_plain(quick, join->operands[i]))
            return false;
    return true;
}

/* Without the statements and conditions inside it. */
static bool is_plain_statement(const Generator *g, const QuickLoop *quick, const Stmt *statement) {
    const Expr *value = statement->value;
    if (!is_plain(quick, statement->target)) return false;
    if (statement->kind == STMT_APPEND) return appends_characters(g, quick, statement);
    return !value || ((!type_is_aggregate(value->type) || type_is_flat_record(value->type)) &&
                      is_plain(quick, value));
}

static bool names_string(const Expr *expr, void *string) {
    return expr->type->kind == TYPE_STRING && may_be(expr, string);
}

static bool only_appends_to(const Stmt *statement, Variable *string) {
    if (statement->kind != STMT_APPEND || statement->target->kind != EXPR_VARIABLE ||
        statement->target->variable != string)
        return false;
    for (size_t i = 1; i < statement->value->count; i++)
        if (any_part(statement->value->operands[i], names_string, string)) return false;
    return true;
}

bool expression_needs_built_text(const QuickLoop *quick, const Expr *expr) {
    return !is_plain(quick, expr) || any_part(expr, names_string, quick->built->variable);
}

bool statement_needs_built_text(const Generator *g, const QuickLoop *quick, const Stmt *statement) {
    Variable *string = quick->built->variable;
    if (statement->kind == STMT_BREAK || statement->kind == STMT_RETURN ||
        !is_plain_statement(g, quick, statement))
        return true;
    return !only_appends_to(statement, string) &&
           (any_part(statement->target, names_string, string) ||
            any_part(statement->value, names_string, string));
}

typedef struct {
    bool has_other_work; /* Than what is plain. */
    bool may_leave;      /* Before its last round. */
} Survey;

static void survey_block(const Generator *g, QuickLoop *quick, const Stmt *statements,
                         Survey *survey) {
    FOR_EACH (statement, statements) {
        const Expr *target = statement->target;
        bool is_plain_one = is_plain_statement(g, quick, statement);

        survey->has_other_work |= !is_plain_one;
        survey->may_leave |= statement->kind == STMT_BREAK || statement->kind == STMT_RETURN;
        if (statement->kind == STMT_APPEND) {
            quick->may_charge = true; /* For the copy, if the string is shared. */
            if (!quick->built && is_plain_one && is_own_variable(target) &&
                only_appends_to(statement, target->variable))
                quick->built = target;
        }
        FOR_EACH (arm, statement->arms) {
            survey->has_other_work |= !is_plain(quick, arm->condition);
            survey_block(g, quick, arm->body, survey);
        }
        survey_block(g, quick, statement->body, survey);
    }
}

static bool has_loop(const Stmt *statements) {
    FOR_EACH (statement, statements) {
        if (statement->kind == STMT_LOOP || has_loop(statement->body)) return true;
        FOR_EACH (arm, statement->arms)
            if (has_loop(arm->body)) return true;
    }
    return false;
}

static bool holds_statements(const Expr *expr, void *context) {
    (void)context;
    return expr->kind == EXPR_SEQUENCE;
}

static bool may_charge(const Expr *expr, void *context) {
    (void)context;
    return expr->kind == EXPR_PRIMITIVE && primitive_is(expr->primitive, RT_MAY_CHARGE);
}

bool find_quick_loop(const Generator *g, const Stmt *loop, QuickLoop *quick) {
    *quick = (QuickLoop){.loop = loop};
    if (!loop->counts_up || has_loop(loop->body) ||
        any_expression(loop->body, holds_statements, NULL) ||
        !is_left_alone(loop, loop->value->operands[0]))
        return false;
    Survey survey = {0};
    any_expression(loop->body, note_scanned_text, quick);
    survey_block(g, quick, loop->body, &survey);

    quick->may_charge |= survey.has_other_work || any_expression(loop->body, may_charge, NULL);
    /* A search that stops early gains too little to pay for a second copy, unless it reads text. */
    return quick->text_count || (!survey.has_other_work && !survey.may_leave);
}
