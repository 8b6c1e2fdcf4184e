/* Comparisons, and AND and OR as branches that stop as soon as the result is known. */
#include "compiler/codegen/generator.h"

static const struct {
    LLVMIntPredicate on_integers;
    LLVMRealPredicate on_reals;
} predicates[] = {
    [OP_EQUAL] = {LLVMIntEQ, LLVMRealOEQ},    [OP_NOT_EQUAL] = {LLVMIntNE, LLVMRealUNE},
    [OP_LESS] = {LLVMIntSLT, LLVMRealOLT},    [OP_LESS_EQUAL] = {LLVMIntSLE, LLVMRealOLE},
    [OP_GREATER] = {LLVMIntSGT, LLVMRealOGT}, [OP_GREATER_EQUAL] = {LLVMIntSGE, LLVMRealOGE},
};

/* Gives an i1, with nothing left to release. */
static LLVMValueRef emit_test(Generator *g, const Expr *expr) {
    const Pending *mark = g->pending;
    bool closed_room = close_room_for_expression(g, expr);
    bool is_comparison = expr->kind == EXPR_COMPARE;
    Operator op = is_comparison ? expr->op : OP_NOT_EQUAL;
    LLVMValueRef left = emit_borrowed(g, is_comparison ? expr->operands[0] : expr);
    LLVMValueRef right = is_comparison ? emit_borrowed(g, expr->operands[1]) : integer(g, 0);
    LLVMValueRef test =
        LLVMTypeOf(left) == g->words[WORD_REAL]
            ? LLVMBuildFCmp(g->builder, predicates[op].on_reals, left, right, "")
            : LLVMBuildICmp(g->builder, predicates[op].on_integers, left, right, "");
    release_pending(g, mark);
    if (closed_room) open_room(g);
    return test;
}

void emit_branch(Generator *g, const Expr *condition, LLVMBasicBlockRef yes, LLVMBasicBlockRef no) {
    ExprKind kind = condition->kind;
    if (kind == EXPR_NOT) {
        emit_branch(g, condition->operands[0], no, yes);
    } else if (kind == EXPR_AND || kind == EXPR_OR) {
        for (size_t i = 0; i + 1 < condition->count; i++) {
            LLVMBasicBlockRef next = new_block(g, kind == EXPR_AND ? "and" : "or");
            emit_branch(g, condition->operands[i], kind == EXPR_AND ? next : yes,
                        kind == EXPR_AND ? no : next);
            enter_block(g, next);
        }
        emit_branch(g, condition->operands[condition->count - 1], yes, no);
    } else {
        LLVMValueRef branch = LLVMBuildCondBr(g->builder, emit_test(g, condition), yes, no);
        if (g->tests_characters) mark_unpredictable(g, branch);
    }
}

LLVMValueRef emit_truth(Generator *g, const Expr *condition) {
    LLVMTypeRef word = g->words[WORD_INTEGER];
    if (condition->kind == EXPR_COMPARE)
        return LLVMBuildZExt(g->builder, emit_test(g, condition), word, "");
    LLVMBasicBlockRef ways[] = {new_block(g, "true"), new_block(g, "false")};
    LLVMBasicBlockRef known = new_block(g, "known");
    emit_branch(g, condition, ways[0], ways[1]);
    enter_block(g, ways[0]);
    jump(g, known);
    enter_block(g, ways[1]);
    enter_block(g, known);
    LLVMValueRef truth = LLVMBuildPhi(g->builder, word, "");
    LLVMAddIncoming(truth, (LLVMValueRef[]){integer(g, 1), integer(g, 0)}, ways, 2);
    return truth;
}
