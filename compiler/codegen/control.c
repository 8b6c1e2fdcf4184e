/* Statements. */
#include "compiler/codegen/generator.h"
#include "compiler/runtime/state.h"

/* Past this many fields a call is as good, and the runtime starts to charge steps. */
enum { MAX_INLINE_FIELDS = RT_BYTES_PER_STEP / sizeof(RtWord) - 1 };

static bool is_small_flat_record(const Type *type) {
    if (type->kind != TYPE_RECORD || type->member_count > MAX_INLINE_FIELDS) return false;
    for (size_t i = 0; i < type->member_count; i++)
        if (type_is_aggregate(type->members[i].type)) return false;
    return true;
}

/* What rt_assign does, spelt out for the optimiser. Old values go last, since one of them may be
 * all that keeps either record alive. */
static void assign_fields(Generator *g, LLVMValueRef to, LLVMValueRef from, const Type *record) {
    for (size_t i = 0; i < record->member_count; i++) {
        const Type *type = record->members[i].type;
        LLVMValueRef slot = field_slot(g, to, i);
        LLVMValueRef word = own(g, load(g, field_slot(g, from, i), type), type);
        if (type_is_counted(type)) until_done(g, load(g, slot, type));
        store(g, slot, type, word);
    }
}

static void emit_assignment(Generator *g, const Stmt *statement) {
    const Expr *target = statement->target;
    if (statement->kind == STMT_ASSIGN && type_is_aggregate(target->type)) {
        LLVMValueRef aggregate = emit_borrowed(g, statement->value);
        LLVMValueRef slot = emit_slot(g, target, NULL);
        if (runs_often(g) && is_small_flat_record(target->type))
            assign_fields(g, load(g, slot, target->type), aggregate, target->type);
        else
            CALL(g, ASSIGN, slot, aggregate);
        return;
    }
    LLVMValueRef word = emit_owned(g, statement->value);
    replace(g, emit_slot(g, target, NULL), target->type, word);
}

static void emit_append(Generator *g, const Stmt *statement) {
    LLVMValueRef slot = emit_slot(g, statement->target, NULL);
    const LLVMValueRef *parts = emit_operands(g, statement->value, 1);
    store(g, slot, &type_string,
          append_parts(g, load(g, slot, &type_string), statement->value, parts, 1));
}

static void emit_output(Generator *g, const Stmt *statement) {
    const Expr *items = statement->value;
    const LLVMValueRef *words = emit_operands(g, items, 0);
    if (statement->is_prompt) CALL(g, BEGIN_PROMPT, NULL);
    for (size_t i = 0; i < items->count; i++)
        call_primitive(g, i + 1 < items->count ? PRIMITIVE_WRITE : PRIMITIVE_WRITE_LINE,
                       (LLVMValueRef[]){words[i], descriptor_of(g, items->operands[i]->type)});
}

static void emit_if(Generator *g, const Stmt *statement) {
    LLVMBasicBlockRef end = new_block(g, "endif");
    FOR_EACH (arm, statement->arms) {
        LLVMBasicBlockRef then = new_block(g, "then");
        LLVMBasicBlockRef otherwise = arm->next || statement->body ? new_block(g, "else") : end;
        g->span = arm->span;
        emit_branch(g, arm->condition, then, otherwise);
        enter_block(g, then);
        emit_block(g, arm->body);
        jump(g, end);
        if (otherwise != end) enter_block(g, otherwise);
    }
    emit_block(g, statement->body);
    enter_block(g, end);
}

/* Counts only as far as the budget reaches. If that was short of the limit, the next round fails.
 */
static void start_plain_round(Generator *g, const Stmt *loop, LLVMBasicBlockRef top,
                              LLVMBasicBlockRef end) {
    const Expr *counter = loop->value->operands[0], *limit = loop->value->operands[1];
    LLVMValueRef cost = integer(g, loop->cost);
    LLVMValueRef last =
        CALL(g, LAST_AFFORDABLE, emit_borrowed(g, counter), emit_borrowed(g, limit), cost);
    LLVMBasicBlockRef body = new_block(g, "do"), past = new_block(g, "past");
    LLVMBasicBlockRef cut_short = new_block(g, "short");
    enter_block(g, top);
    LLVMValueRef goes_on =
        LLVMBuildICmp(g->builder, LLVMIntSLE, emit_borrowed(g, counter), last, "");
    LLVMBuildCondBr(g->builder, goes_on, body, past);
    enter_block(g, past);
    emit_branch(g, loop->value, cut_short, end);
    enter_block(g, cut_short);
    CALL(g, STEP, cost);
    LLVMBuildUnreachable(g->builder);
    enter_block(g, body);
    CALL(g, STEP_UNCHECKED, cost);
}

static void start_round(Generator *g, const Stmt *loop, LLVMBasicBlockRef top,
                        LLVMBasicBlockRef end) {
    enter_block(g, top);
    if (loop->value) {
        LLVMBasicBlockRef body = new_block(g, "do");
        emit_branch(g, loop->value, body, end);
        enter_block(g, body);
    }
    CALL(g, STEP, integer(g, loop->cost));
}

static void emit_loop(Generator *g, const Stmt *loop) {
    Exits exits = {loop, new_block(g, "endloop"), new_block(g, "next"), g->exits};
    LLVMBasicBlockRef top = new_block(g, "loop");
    g->exits = &exits;
    g->loop_depth++;
    if (g->is_optimised && is_plain_loop(loop))
        start_plain_round(g, loop, top, exits.on_break);
    else
        start_round(g, loop, top, exits.on_break);
    emit_block(g, loop->body);
    enter_block(g, exits.on_continue);
    emit_block(g, loop->advance);
    jump(g, top);
    enter_block(g, exits.on_break);
    g->loop_depth--;
    g->exits = exits.outer;
}

static void emit_part(Generator *g, const Stmt *part) {
    if (!part->body) return;
    Exits exits = {part, new_block(g, "end"), NULL, g->exits};
    g->exits = &exits;
    emit_block(g, part->body);
    enter_block(g, exits.on_break);
    g->exits = exits.outer;
}

static LLVMBasicBlockRef destination_of(const Generator *g, const Stmt *statement) {
    if (statement->kind == STMT_RETURN) return g->exit;
    const Exits *exits = g->exits;
    while (exits->statement != statement->enclosing)
        exits = exits->outer;
    return statement->kind == STMT_BREAK ? exits->on_break : exits->on_continue;
}

/* False if the statement always leaves its block. */
static bool emit_statement(Generator *g, const Stmt *statement) {
    const Pending *mark = g->pending;
    switch (statement->kind) {
    case STMT_ASSIGN:
    case STMT_REPLACE: emit_assignment(g, statement); break;
    case STMT_APPEND: emit_append(g, statement); break;
    case STMT_EVALUATE: emit_borrowed(g, statement->value); break;
    case STMT_OUTPUT: emit_output(g, statement); break;
    case STMT_IF: emit_if(g, statement); break;
    case STMT_LOOP: emit_loop(g, statement); break;
    case STMT_BLOCK: emit_part(g, statement); break;
    case STMT_BREAK:
    case STMT_CONTINUE:
    case STMT_RETURN:
        if (statement->value)
            LLVMBuildStore(g->builder, emit_owned(g, statement->value), g->result);
        release_pending(g, mark);
        jump(g, destination_of(g, statement));
        return false;
    }
    release_pending(g, mark);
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
