/* Students scan text with Letter ← MID(Text, I, 1), where Letter is a STRING. In an optimised
 * program such a variable holds an ASCII character as an odd word, which is no block, so testing it
 * and letting it go touch no memory. Any other string is held as usual. */
#include "compiler/codegen/generator.h"

static bool is_character(const Expr *value) {
    return value->kind == EXPR_PRIMITIVE && value->primitive == PRIMITIVE_STRING_OF_CHAR;
}

static void note_use(Generator *g, const Expr *place, LetterUse use) {
    if (place->kind == EXPR_VARIABLE && g->letter_uses[place->variable->id] < use)
        g->letter_uses[place->variable->id] = use;
}

static void survey_block(Generator *g, const Stmt *statements, bool in_loop);

static void survey_expression(Generator *g, const Expr *expr) {
    if (!expr) return;
    if (expr->kind == EXPR_REFERENCE) note_use(g, expr->operands[0], LETTER_NEVER);
    if (expr->kind == EXPR_SEQUENCE) survey_block(g, expr->statements, false);
    for (size_t i = 0; i < expr->count; i++)
        survey_expression(g, expr->operands[i]);
}

static void survey_block(Generator *g, const Stmt *statements, bool in_loop) {
    FOR_EACH (statement, statements) {
        if (statement->kind == STMT_APPEND) note_use(g, statement->target, LETTER_NEVER);
        if (statement->kind == STMT_ASSIGN && in_loop && is_character(statement->value))
            note_use(g, statement->target, LETTER_IN_LOOP);
        survey_expression(g, statement->target);
        survey_expression(g, statement->value);
        FOR_EACH (arm, statement->arms) {
            survey_expression(g, arm->condition);
            survey_block(g, arm->body, in_loop);
        }
        survey_block(g, statement->body, in_loop || statement->kind == STMT_LOOP);
        survey_block(g, statement->advance, in_loop);
    }
}

void find_letter_variables(Generator *g) {
    g->letter_uses = ARENA_ARRAY(&g->arena, LetterUse, g->program->variable_count + 1);
    FOR_EACH (routine, g->options.optimises ? g->program->main : NULL)
        if (routine->is_reachable) survey_block(g, routine->body, false);
}

bool is_letter_variable(const Generator *g, const Expr *expr) {
    const Variable *variable = expr->kind == EXPR_VARIABLE ? expr->variable : NULL;
    return variable && g->letter_uses[variable->id] == LETTER_IN_LOOP && !variable->is_parameter &&
           !variable->is_aliased && variable->type->kind == TYPE_STRING;
}

/* It is loaded after all the operands are worked out, so only the last is sure to be unchanged. */
bool joins_letter(const Generator *g, const Expr *join, size_t operand) {
    return operand + 1 == join->count && is_letter_variable(g, join->operands[operand]);
}

LLVMValueRef load_letter(Generator *g, const Expr *variable) {
    return load(g, emit_slot(g, variable, NULL), &type_string);
}

void emit_letter_assignment(Generator *g, const Stmt *assignment) {
    const Expr *value = assignment->value;
    note_shortcut(g, SHORTCUT_LETTER);
    LLVMValueRef slot = emit_slot(g, assignment->target, NULL);
    if (!is_character(value)) {
        replace(g, slot, &type_string, emit_owned(g, value));
        return;
    }
    LLVMValueRef character = emit_borrowed(g, value->operands[0]);
    store(g, slot, &type_string, CALL(g, REPLACE_LETTER, load(g, slot, &type_string), character));
}

/* The other side is a constant, so nothing can change the variable meanwhile. */
LLVMValueRef emit_letter_test(Generator *g, const Expr *expr) {
    if (expr->primitive != PRIMITIVE_STRING_IS_CHAR || !is_letter_variable(g, expr->operands[0]) ||
        expr->operands[1]->kind != EXPR_CONSTANT)
        return NULL;
    return CALL(g, LETTER_IS_CHAR, load_letter(g, expr->operands[0]),
                emit_borrowed(g, expr->operands[1]));
}
