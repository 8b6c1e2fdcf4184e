/* Calls into the runtime. The fast tier makes them all, and the optimised tier inlines those that
 * may run often. */
#include "compiler/codegen/generator.h"
#include "compiler/runtime/state.h"

#include <string.h>

LLVMAttributeRef attribute(const Generator *g, const char *name) {
    return LLVMCreateEnumAttribute(g->context, LLVMGetEnumAttributeKindForName(name, strlen(name)),
                                   0);
}

LLVMValueRef current_line(const Generator *g) {
    if (!g->span.line && LLVMCountParams(g->function)) return LLVMGetParam(g->function, 0);
    unsigned line = (unsigned)g->span.part << RT_PART_SHIFT | (unsigned)g->span.line;
    return LLVMConstInt(g->words[WORD_LINE], line, false);
}

static LLVMValueRef declare(Generator *g, const Signature *signature) {
    if (g->options.optimises) return LLVMGetNamedFunction(g->module, signature->name);
    LLVMTypeRef parameters[MAX_PRIMITIVE_PARAMETERS];
    for (unsigned i = 0; i < signature->count; i++)
        parameters[i] = g->words[signature->parameters[i]];
    LLVMValueRef function = LLVMAddFunction(
        g->module, signature->name,
        LLVMFunctionType(g->words[signature->result], parameters, signature->count, false));
    LLVMSetVisibility(function, LLVMHiddenVisibility);
    return function;
}

bool runs_often(const Generator *g) {
    return g->is_optimised && !g->is_rare && (g->routine->id != 0 || g->loop_depth);
}

LLVMValueRef call_primitive(Generator *g, Primitive id, const LLVMValueRef *arguments) {
    /* Fast register allocation takes quadratic time in the calls of one block. */
    enum { MAX_CALLS_IN_BLOCK = 100 };
    if (++g->calls_in_block > MAX_CALLS_IN_BLOCK) enter_block(g, new_block(g, "more"));
    const Signature *signature = &g->options.signatures[id];
    if (!g->primitives[id]) g->primitives[id] = declare(g, signature);
    LLVMValueRef function = g->primitives[id], passed[MAX_PRIMITIVE_PARAMETERS];
    for (unsigned i = 0; i < signature->count; i++) {
        WordKind kind = signature->parameters[i];
        passed[i] = kind == WORD_LINE ? current_line(g) : coerce(g, *arguments++, g->words[kind]);
    }
    LLVMValueRef call = LLVMBuildCall2(g->builder, LLVMGlobalGetValueType(function), function,
                                       passed, signature->count, "");
    if (runs_often(g) && !LLVMIsDeclaration(function) && g->inlining_left-- > 0)
        LLVMAddCallSiteAttribute(call, (LLVMAttributeIndex)LLVMAttributeFunctionIndex,
                                 attribute(g, "alwaysinline"));
    return call;
}
