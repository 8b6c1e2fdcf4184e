#include "compiler/codegen/optimiser.h"

#include "compiler/codegen/generate.h"
#include "compiler/runtime/state.h"

#include <llvm-c/Core.h>
#include <llvm-c/Transforms/PassBuilder.h>

_Static_assert(offsetof(RtState, steps_left) == 0, "The address of rt is that of the step counter");

/* The fast paths are inlined where code generation asked, and their bodies are then dropped. */
#define INLINING_PASSES "globaldce,always-inline,elim-avail-extern,globaldce"

/* The part of -O2 that pays here, in its order. Unrolling and vectorising do not, since nearly
 * every loop can leave by a check. Stores are merged late, once the checks between them are gone.
 */
#define LOOP_PASSES                                                                           \
    "loop-mssa(licm<no-allowspeculation>,loop-rotate,licm,simple-loop-unswitch),simplifycfg," \
    "loop(indvars)"
#define FUNCTION_PASSES                                                                  \
    "sroa,early-cse<memssa>,jump-threading,correlated-propagation,simplifycfg,"          \
    "instcombine<no-verify-fixpoint>,constraint-elimination," LOOP_PASSES                \
    ",gvn,correlated-propagation,simplifycfg,"                                           \
    "loop(loop-idiom,indvars,loop-deletion),"                                            \
    "mldst-motion<split-footer-bb>,dse,loop-mssa(licm),instcombine<no-verify-fixpoint>," \
    "simplifycfg<hoist-common-insts;sink-common-insts;speculate-unpredictables>"
/* No instcombine comes before the first correlated-propagation. It would narrow a comparison to a
 * byte, and so hide the range that lets a MOD become a subtraction. */
#define MAIN_PASSES                                                                               \
    "function(sroa,early-cse,simplifycfg),ipsccp,globalopt,require<globals-aa>,"                  \
    "function(invalidate<aa>),cgscc(inline,function-attrs,argpromotion,function(" FUNCTION_PASSES \
    ")),deadargelim,globalopt,globaldce"

typedef struct {
    LLVMBuilderRef builder;
    LLVMValueRef shared, local;
    LLVMValueRef out_of_steps; /* The one callee that does not read the count. */
    LLVMValueRef alias_tag;    /* Of the shared counter. */
    unsigned alias_kind;
} Counter;

static void move_count(const Counter *counter, LLVMValueRef before, bool outwards) {
    LLVMPositionBuilderBefore(counter->builder, before);
    LLVMValueRef load = LLVMBuildLoad2(counter->builder, LLVMGetAllocatedType(counter->local),
                                       outwards ? counter->local : counter->shared, "");
    LLVMValueRef store =
        LLVMBuildStore(counter->builder, load, outwards ? counter->shared : counter->local);
    LLVMSetMetadata(outwards ? store : load, counter->alias_kind, counter->alias_tag);
}

static bool may_use_counter(const Counter *counter, LLVMValueRef instruction) {
    if (!LLVMIsACallInst(instruction) ||
        LLVMGetInstructionCallConv(instruction) == COUNTING_CONVENTION)
        return false;
    LLVMValueRef callee = LLVMGetCalledValue(instruction);
    return callee != counter->out_of_steps && !LLVMIsAInlineAsm(callee) &&
           !(LLVMIsAFunction(callee) && LLVMGetIntrinsicID(callee));
}

/* Which operand of a load or store is the counter's address, or -1. */
static int counter_operand(const Counter *counter, LLVMValueRef instruction) {
    int index = LLVMIsALoadInst(instruction) ? 0 : LLVMIsAStoreInst(instruction) ? 1 : -1;
    return index >= 0 && LLVMGetOperand(instruction, (unsigned)index) == counter->shared ? index
                                                                                         : -1;
}

static void localise_in_block(const Counter *counter, LLVMBasicBlockRef block) {
    for (LLVMValueRef at = LLVMGetFirstInstruction(block), next; at; at = next) {
        next = LLVMGetNextInstruction(at);
        int operand = counter_operand(counter, at);
        if (operand >= 0) LLVMSetOperand(at, (unsigned)operand, counter->local);
        if (!may_use_counter(counter, at)) continue;
        move_count(counter, at, true);
        if (!LLVMIsAUnreachableInst(next)) move_count(counter, next, false);
    }
}

/* Keeps the step counter in a register between calls. LLVM would not by itself: any rare call in
 * a loop, such as a string's slow path, would make it count in memory on every round. */
static void localise_counter(LLVMModuleRef module) {
    LLVMContextRef context = LLVMGetModuleContext(module);
    Counter counter = {.shared = LLVMGetNamedGlobal(module, "rt"),
                       .out_of_steps = LLVMGetNamedFunction(module, "rt_out_of_steps"),
                       .alias_kind = LLVMGetMDKindIDInContext(context, "tbaa", 4)};
    if (!counter.shared) return;
    for (LLVMUseRef use = LLVMGetFirstUse(counter.shared); use; use = LLVMGetNextUse(use))
        if (!counter.alias_tag && counter_operand(&counter, LLVMGetUser(use)) >= 0)
            counter.alias_tag = LLVMGetMetadata(LLVMGetUser(use), counter.alias_kind);
    counter.builder = LLVMCreateBuilderInContext(context);
    unsigned unoptimised = LLVMGetEnumAttributeKindForName("optnone", 7);
    for (LLVMValueRef f = LLVMGetFirstFunction(module); f; f = LLVMGetNextFunction(f)) {
        if (LLVMIsDeclaration(f) ||
            LLVMGetEnumAttributeAtIndex(f, (LLVMAttributeIndex)LLVMAttributeFunctionIndex,
                                        unoptimised))
            continue;
        LLVMValueRef first = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(f));
        LLVMPositionBuilderBefore(counter.builder, first);
        counter.local = LLVMBuildAlloca(counter.builder, LLVMInt64TypeInContext(context), "steps");
        for (LLVMBasicBlockRef b = LLVMGetFirstBasicBlock(f); b; b = LLVMGetNextBasicBlock(b))
            localise_in_block(&counter, b);
        if (LLVMGetFunctionCallConv(f) != COUNTING_CONVENTION) move_count(&counter, first, false);
    }
    LLVMDisposeBuilder(counter.builder);
}

LLVMErrorRef optimise_module(LLVMModuleRef module, LLVMTargetMachineRef machine) {
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    LLVMErrorRef error = LLVMRunPasses(module, INLINING_PASSES, machine, options);
    if (!error) {
        localise_counter(module);
        error = LLVMRunPasses(module, MAIN_PASSES, machine, options);
    }
    LLVMDisposePassBuilderOptions(options);
    return error;
}
