/* Statements. */
#include "compiler/codegen/generator.h"

static bool empties_variable(const Stmt *assignment) {
    const Expr *target = assignment->target, *value = assignment->value;
    return target->kind == EXPR_VARIABLE && target->type->kind == TYPE_STRING &&
           value->kind == EXPR_CONSTANT && (!value->value.string || !value->value.string->size);
}

static void emit_assignment(Generator *g, const Stmt *statement) {
    const Expr *target = statement->target;
    if (is_letter_variable(g, target)) {
        emit_letter_assignment(g, statement);
        return;
    }
    if (empties_variable(statement)) {
        LLVMValueRef slot = emit_slot(g, target, NULL);
        store(g, slot, &type_string, CALL(g, EMPTIED, load(g, slot, &type_string)));
        trace_store(g, statement, slot);
        return;
    }
    if (statement->kind == STMT_ASSIGN && type_is_aggregate(target->type)) {
        LLVMValueRef aggregate = emit_borrowed(g, statement->value);
        LLVMValueRef slot = emit_slot(g, target, NULL);
        overwrite(g, slot, target->type, aggregate);
        trace_store(g, statement, slot);
        return;
    }
    LLVMValueRef word = emit_owned(g, statement->value);
    bool may_leak = type_is_counted(target->type) && target->kind != EXPR_VARIABLE;
    LLVMValueRef held = may_leak ? hold(g, word) : NULL;
    LLVMValueRef slot = emit_slot(g, target, NULL);
    replace(g, slot, target->type, word);
    trace_store(g, statement, slot);
    let_go(g, held);
}

static void emit_append(Generator *g, const Stmt *statement) {
    LLVMValueRef slot = emit_slot(g, statement->target, NULL);
    const LLVMValueRef *parts = emit_operands(g, statement->value, 1);
    LLVMValueRef string = load(g, slot, &type_string);
    string = appends_in_room(g, statement) ? append_in_room(g, string, statement->value, parts)
                                           : append_parts(g, string, statement->value, parts, 1);
    store(g, slot, &type_string, string);
    trace_store(g, statement, slot);
}

static void emit_output(Generator *g, const Stmt *statement) {
    const Expr *items = statement->value;
    const LLVMValueRef *words = emit_operands(g, items, 0);
    for (size_t i = 0; i < items->count; i++)
        call_primitive(g, i + 1 < items->count ? PRIMITIVE_WRITE : PRIMITIVE_WRITE_LINE,
                       (LLVMValueRef[]){words[i], descriptor_of(g, items->operands[i]->type),
                                        integer(g, (int64_t)(statement->first_item + i))});
}

/* IF c THEN N ← N + 1, with any constant. */
static bool is_tally(const Stmt *choice) {
    const Stmt *only =
        choice->arms && !choice->arms->next && !choice->body ? choice->arms->body : NULL;
    if (!only || only->next || only->kind != STMT_ASSIGN) return false;
    const Expr *target = only->target, *sum = only->value;
    return target->kind == EXPR_VARIABLE && sum->kind == EXPR_PRIMITIVE &&
           sum->primitive == PRIMITIVE_ADD && sum->operands[0]->kind == EXPR_VARIABLE &&
           sum->operands[0]->variable == target->variable &&
           sum->operands[1]->kind == EXPR_CONSTANT;
}

/* Adds the constant or 0, with no branch to mispredict. LLVM would not do this itself, because the
 * addition can fail. */
static void emit_tally(Generator *g, const Arm *arm) {
    const Stmt *addition = arm->body;
    note_shortcut(g, SHORTCUT_TALLY);
    g->span = arm->span;
    LLVMValueRef amount = LLVMBuildMul(g->builder, emit_truth(g, arm->condition),
                                       emit_borrowed(g, addition->value->operands[1]), "");
    g->span = addition->span;
    LLVMValueRef slot = emit_slot(g, addition->target, NULL);
    store(g, slot, &type_integer, CALL(g, ADD, load(g, slot, &type_integer), amount));
}

static void emit_if(Generator *g, const Stmt *statement) {
    if (runs_often(g) && is_tally(statement)) {
        emit_tally(g, statement->arms);
        return;
    }
    LLVMBasicBlockRef end = new_block(g, "endif");
    FOR_EACH (arm, statement->arms) {
        LLVMBasicBlockRef then = new_block(g, "then");
        LLVMBasicBlockRef otherwise = arm->next || statement->body ? new_block(g, "else") : end;
        g->span = arm->span;
        g->tests_characters = g->quick_loop && g->quick_loop->text_count;
        emit_traced_branch(g, arm->condition, RT_STEP_CONDITION, then, otherwise);
        g->tests_characters = false;
        enter_block(g, then);
        emit_block(g, arm->body);
        jump(g, end);
        if (otherwise != end) enter_block(g, otherwise);
    }
    emit_block(g, statement->body);
    enter_block(g, end);
}

static void emit_part(Generator *g, const Stmt *part) {
    if (!part->body || (g->postlude && part->span.part == PART_POSTLUDE)) return;
    Exits exits = {part, new_block(g, "end"), .outer = g->exits};
    g->exits = &exits;
    emit_block(g, part->body);
    enter_block(g, exits.on_break);
    g->exits = exits.outer;
}

/* A RETURN has no `enclosing`, so it leaves every block. */
static void emit_jump(Generator *g, const Stmt *statement) {
    const Exits *exits = g->exits;
    LLVMValueRef outermost_try = NULL;
    for (; exits && exits->statement != statement->enclosing; exits = exits->outer)
        if (exits->handler) outermost_try = exits->handler;
    let_go_since(g, outermost_try);
    jump(g, !exits                          ? g->exit
            : statement->kind == STMT_BREAK ? exits->on_break
                                            : exits->on_continue);
}

bool emit_statement(Generator *g, const Stmt *statement) {
    const Pending *mark = g->pending;
    bool closed_room = close_room_for_statement(g, statement);
    trace_statement(g, statement);
    switch (statement->kind) {
    case STMT_ASSIGN:
    case STMT_REPLACE: emit_assignment(g, statement); break;
    case STMT_APPEND: emit_append(g, statement); break;
    case STMT_EVALUATE: emit_borrowed(g, statement->value); break;
    case STMT_OUTPUT: emit_output(g, statement); break;
    case STMT_IF: emit_if(g, statement); break;
    case STMT_LOOP: emit_loop(g, statement); break;
    case STMT_BLOCK: emit_part(g, statement); break;
    case STMT_TRY: emit_try(g, statement); break;
    case STMT_BREAK:
    case STMT_CONTINUE:
    case STMT_RETURN:
        if (statement->value)
            LLVMBuildStore(g->builder, emit_owned(g, statement->value), g->result);
        if (statement->kind == STMT_RETURN) trace_leaving(g);
        release_pending(g, mark);
        emit_jump(g, statement);
        g->room_is_open |= closed_room; /* The code that comes next is reached another way. */
        return false;
    }
    release_pending(g, mark);
    if (closed_room) open_room(g);
    return true;
}

void emit_block(Generator *g, const Stmt *statements) {
    Span outer = g->span;
    FOR_EACH (statement, statements) {
        g->span = statement->span;
        if (!emit_statement(g, statement)) break;
    }
    g->span = outer;
}
