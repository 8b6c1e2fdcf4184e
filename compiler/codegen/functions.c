/* Routines and their calls. Each takes the caller's line and the depth of the call, and then its
 * arguments, which it borrows. */
#include "compiler/codegen/generator.h"

enum { HIDDEN_PARAMETERS = 2 };

static void add_attribute(Generator *g, LLVMValueRef function, const char *name) {
    LLVMAddAttributeAtIndex(function, (LLVMAttributeIndex)LLVMAttributeFunctionIndex,
                            attribute(g, name));
}

static const Type *result_of(const Routine *routine) {
    return routine->result ? routine->result->type : &type_nothing;
}

static LLVMTypeRef signature_of(Generator *g, const Routine *routine) {
    if (routine->id == 0) return LLVMFunctionType(g->words[WORD_NONE], NULL, 0, false);
    size_t count = HIDDEN_PARAMETERS + routine->parameter_count;
    LLVMTypeRef *types = arena_allocate(&g->arena, count * sizeof(void *));
    types[0] = g->words[WORD_LINE];
    types[1] = g->words[WORD_INTEGER];
    for (size_t i = 0; i < routine->parameter_count; i++) {
        const Variable *parameter = routine->parameters[i];
        types[HIDDEN_PARAMETERS + i] =
            parameter->by_reference ? g->words[WORD_ADDRESS] : word_type(g, parameter->type);
    }
    return LLVMFunctionType(word_type(g, result_of(routine)), types, (unsigned)count, false);
}

LLVMValueRef function_of(Generator *g, const Routine *routine) {
    LLVMValueRef *function = &g->functions[routine->id];
    if (*function) return *function;
    /* The dot keeps a student's names apart from the runtime's. */
    const char *name = arena_format(
        &g->arena, "%s.%s", routine->class ? routine->class->name : "routine", routine->name.text);
    *function =
        LLVMAddFunction(g->module, routine->id ? name : ENTRY_SYMBOL, signature_of(g, routine));
    if (routine->id) LLVMSetLinkage(*function, LLVMInternalLinkage);
    add_attribute(g, *function, "nounwind");
    return *function;
}

static LLVMValueRef *room_for_arguments(Generator *g, size_t count) {
    return arena_allocate(&g->arena, (HIDDEN_PARAMETERS + count) * sizeof(void *));
}

static LLVMValueRef invoke(Generator *g, const Routine *routine, LLVMValueRef *arguments,
                           bool is_dispatched) {
    LLVMValueRef function = function_of(g, routine), callee = function;
    arguments[0] = current_line(g);
    arguments[1] = g->callee_depth;
    if (is_dispatched)
        callee = CALL(g, METHOD, arguments[HIDDEN_PARAMETERS], integer(g, (int64_t)routine->slot));
    return LLVMBuildCall2(g->builder, LLVMGlobalGetValueType(function), callee, arguments,
                          (unsigned)(HIDDEN_PARAMETERS + routine->parameter_count), "");
}

static LLVMValueRef emit_argument(Generator *g, const Expr *argument) {
    LLVMValueRef word = emit_borrowed(g, argument);
    const Type *required = argument->required;
    if (required)
        CALL(g, CHECK_BOUNDS, argument->kind == EXPR_REFERENCE ? load(g, word, required) : word,
             bounds_of(g, required), integer(g, required->rank));
    return word;
}

Value emit_call(Generator *g, const Expr *call) {
    LLVMValueRef *arguments = room_for_arguments(g, call->count);
    for (size_t i = 0; i < call->count; i++) {
        LLVMValueRef word = arguments[HIDDEN_PARAMETERS + i] = emit_argument(g, call->operands[i]);
        if (i == 0 && call->routine->class) check_object(g, call->operands[0], word);
    }
    return (Value){invoke(g, call->routine, arguments, call->is_dispatched),
                   type_is_counted(call->type)};
}

Value emit_new(Generator *g, const Expr *creation) {
    const Type *class = creation->type;
    LLVMValueRef *arguments = room_for_arguments(g, 1 + creation->count);
    for (size_t i = 0; i < creation->count; i++)
        arguments[HIDDEN_PARAMETERS + 1 + i] = emit_argument(g, creation->operands[i]);
    LLVMValueRef object = arguments[HIDDEN_PARAMETERS] =
        CALL(g, RECORD_NEW, descriptor_of(g, class));
    if (class->initialiser) invoke(g, class->initialiser, arguments, false);
    if (creation->routine) {
        LLVMValueRef result = invoke(g, creation->routine, arguments, false);
        if (type_is_counted(result_of(creation->routine))) CALL(g, RELEASE, result);
    }
    return (Value){object, true};
}

static void start_variable(Generator *g, const Variable *variable, LLVMValueRef word) {
    const Type *type = variable->type;
    if (variable->is_boxed) {
        word = CALL(g, BOX_NEW, word, descriptor_of(g, type));
        type = &type_loose;
    }
    store(g, home_of(g, variable), type, word);
}

static void start_parameters(Generator *g, const Routine *routine) {
    for (size_t i = 0; i < routine->parameter_count; i++) {
        const Variable *parameter = routine->parameters[i];
        LLVMValueRef word = LLVMGetParam(g->function, (unsigned)(HIDDEN_PARAMETERS + i));
        if (parameter->by_reference)
            g->slots[parameter->id] = word;
        else
            start_variable(g, parameter,
                           parameter->is_written ? own(g, word, parameter->type) : word);
    }
}

static void start_locals(Generator *g, const Routine *routine) {
    FOR_EACH (local, routine->locals) {
        g->span = local->name.span;
        LLVMValueRef word = starting_word(g, local->type);
        if (!word)
            word = coerce(g, CALL(g, STARTING_VALUE, descriptor_of(g, local->type)),
                          g->words[WORD_ADDRESS]);
        start_variable(g, local, word);
    }
    /* The only temporaries that are read before they are set say whether a DECLARE has run. */
    FOR_EACH (temporary, routine->temporaries) {
        if (type_is_counted(temporary->type))
            start_variable(g, temporary, starting_word(g, &type_null));
        else if (temporary->type->kind == TYPE_BOOLEAN)
            start_variable(g, temporary, integer(g, false));
    }
}

static void end_variable(Generator *g, const Variable *variable) {
    const Type *held = variable->is_boxed ? &type_loose : variable->type;
    if (type_is_counted(held)) CALL(g, RELEASE, load(g, home_of(g, variable), held));
}

static void end_variables(Generator *g, const Routine *routine) {
    for (size_t i = 0; i < routine->parameter_count; i++)
        if (routine->parameters[i]->is_written && !routine->parameters[i]->by_reference)
            end_variable(g, routine->parameters[i]);
    FOR_EACH (local, routine->locals)
        end_variable(g, local);
    FOR_EACH (temporary, routine->temporaries)
        end_variable(g, temporary);
}

static void emit_main(Generator *g, const Routine *main) {
    g->callee_depth = integer(g, 1);
    start_locals(g, main);
    emit_block(g, main->body);
    if (g->options.frees_at_exit) end_variables(g, main);
    CALL(g, HALT, NULL);
    LLVMBuildUnreachable(g->builder);
}

static void emit_callable(Generator *g, const Routine *routine) {
    LLVMValueRef depth = LLVMGetParam(g->function, 1);
    LLVMTypeRef result = word_type(g, result_of(routine));
    g->span = (Span){0};
    g->exit = new_block(g, "return");
    g->result = routine->result ? frame_slot(g, result, "result") : NULL;
    g->callee_depth = LLVMBuildNSWAdd(g->builder, depth, integer(g, 1), "depth");
    CALL(g, ENTER, depth, integer(g, routine->cost));
    start_parameters(g, routine);
    start_locals(g, routine);
    emit_block(g, routine->body);
    if (routine->result && !LLVMGetBasicBlockTerminator(LLVMGetInsertBlock(g->builder)))
        LLVMBuildUnreachable(g->builder);
    enter_block(g, g->exit);
    end_variables(g, routine);
    if (routine->result)
        LLVMBuildRet(g->builder, LLVMBuildLoad2(g->builder, result, g->result, ""));
    else
        LLVMBuildRetVoid(g->builder);
}

void emit_routine(Generator *g, const Routine *routine) {
    g->routine = routine;
    g->function = function_of(g, routine);
    if (g->options.optimises && !g->is_optimised) {
        add_attribute(g, g->function, "noinline");
        add_attribute(g, g->function, "optnone");
    }
    LLVMBasicBlockRef frame = LLVMAppendBasicBlockInContext(g->context, g->function, "frame");
    LLVMBasicBlockRef start = LLVMAppendBasicBlockInContext(g->context, g->function, "start");
    LLVMPositionBuilderAtEnd(g->frame_builder, frame);
    LLVMPositionBuilderAtEnd(g->builder, start);
    if (routine->id == 0)
        emit_main(g, routine);
    else
        emit_callable(g, routine);
    LLVMBuildBr(g->frame_builder, start);
}
