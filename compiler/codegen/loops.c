/* Loops. The optimised tier makes two copies of those that quick_loops.c picks. The quick copy runs
 * if the budget covers every round and the text that it scans is ASCII, so it need not test either
 * on each round. Otherwise the careful copy runs, which is the ordinary loop. */
#include "compiler/codegen/generator.h"

/* The counter is known not to overflow. */
static void count_on(Generator *g, const QuickLoop *quick) {
    LLVMValueRef slot = emit_slot(g, quick->loop->value->operands[0], NULL);
    store(g, slot, &type_integer,
          LLVMBuildNSWAdd(g->builder, load(g, slot, &type_integer), integer(g, 1), ""));
}

static void emit_rounds(Generator *g, const Stmt *loop, LLVMBasicBlockRef end) {
    Exits exits = {loop, end, new_block(g, "next"), .outer = g->exits};
    g->exits = &exits;
    LLVMBasicBlockRef top = new_block(g, "loop");
    enter_block(g, top);
    RtRecordTag step = loop_step_kind(loop);
    if (step == RT_STEP_LOOP) trace_step(g, step);
    if (loop->value) {
        LLVMBasicBlockRef body = new_block(g, "do");
        emit_traced_branch(g, loop->value, step, body, end);
        enter_block(g, body);
    }
    bool is_paid_for = g->quick_loop && !g->quick_loop->may_charge;
    call_primitive(g, is_paid_for ? PRIMITIVE_STEP_UNCHECKED : PRIMITIVE_STEP,
                   (LLVMValueRef[]){integer(g, loop->cost)});
    emit_block(g, loop->body);
    enter_block(g, exits.on_continue);
    if (step == RT_STEP_FOR) trace_step(g, step);
    if (g->quick_loop)
        count_on(g, g->quick_loop);
    else
        emit_block(g, loop->advance);
    jump(g, top);
    g->exits = exits.outer;
}

static void require(Generator *g, LLVMValueRef truth, LLVMBasicBlockRef otherwise) {
    LLVMBasicBlockRef holds = new_block(g, "quick");
    LLVMValueRef test = LLVMBuildICmp(g->builder, LLVMIntNE, truth, integer(g, 0), "");
    mark_likely(g, LLVMBuildCondBr(g->builder, test, holds, otherwise));
    enter_block(g, holds);
}

static void emit_both_copies(Generator *g, QuickLoop *quick, LLVMBasicBlockRef end) {
    const Stmt *loop = quick->loop;
    LLVMBasicBlockRef careful = new_block(g, "careful");
    const LLVMValueRef *bounds = emit_operands(g, loop->value, 0);
    require(g, CALL(g, CAN_AFFORD, bounds[0], bounds[1], integer(g, loop->cost)), careful);
    for (ScannedText *text = quick->texts; text < quick->texts + quick->text_count; text++) {
        text->word = emit_value(g, text->place).word;
        text->length = CALL(g, LENGTH, text->word);
        require(g, CALL(g, IS_ASCII, text->word), careful);
    }
    note_shortcut(g, SHORTCUT_QUICK_LOOP);
    LLVMBasicBlockRef done = new_block(g, "done");
    g->quick_loop = quick;
    open_first_room(g);
    emit_rounds(g, loop, done);
    enter_block(g, done);
    close_room(g);
    g->quick_loop = NULL;
    jump(g, end);

    enter_block(g, careful);
    g->is_rare = true;
    emit_rounds(g, loop, end);
    g->is_rare = false;
}

void emit_loop(Generator *g, const Stmt *loop) {
    LLVMBasicBlockRef end = new_block(g, "endloop");
    QuickLoop quick;
    g->loop_depth++;
    if (runs_often(g) && g->inlining_left > 0 && find_quick_loop(g, loop, &quick))
        emit_both_copies(g, &quick, end);
    else
        emit_rounds(g, loop, end);
    g->loop_depth--;
    enter_block(g, end);
}
