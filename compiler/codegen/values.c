/* Expressions, and who owns what they give. */
#include "compiler/codegen/generator.h"

#include <stdlib.h>

static Value fresh(LLVMValueRef word, const Type *type) {
    return (Value){word, type_is_counted(type)};
}

LLVMValueRef until_done(Generator *g, LLVMValueRef owned) {
    Pending *pending = ARENA_NEW(&g->arena, Pending);
    *pending = (Pending){owned, hold(g, owned), g->pending};
    g->pending = pending;
    return owned;
}

void release_pending(Generator *g, const Pending *mark) {
    for (; g->pending != mark; g->pending = g->pending->next) {
        let_go(g, g->pending->held);
        CALL(g, RELEASE, g->pending->block);
    }
}

LLVMValueRef own(Generator *g, LLVMValueRef word, const Type *type) {
    if (type_is_aggregate(type)) return CALL(g, COPY, word, descriptor_of(g, type));
    if (type_is_counted(type) && !LLVMIsConstant(word)) CALL(g, RETAIN, word);
    return word;
}

static LLVMValueRef keep(Generator *g, const Expr *expr, Value value) {
    if (value.is_owned) return value.word;
    if (expr->keeping != KEEP_RETAINED) return own(g, value.word, expr->type);
    if (type_is_counted(expr->type) && !LLVMIsConstant(value.word)) CALL(g, RETAIN, value.word);
    return value.word;
}

LLVMValueRef emit_owned(Generator *g, const Expr *expr) {
    return keep(g, expr, emit_value(g, expr));
}

LLVMValueRef emit_borrowed(Generator *g, const Expr *expr) {
    Value value = emit_value(g, expr);
    bool needs_keeping = expr->keeping != KEEP_BORROWED && type_is_counted(expr->type) &&
                         !LLVMIsConstant(value.word);
    return value.is_owned || needs_keeping ? until_done(g, keep(g, expr, value)) : value.word;
}

LLVMValueRef *emit_operands(Generator *g, const Expr *expr, size_t first) {
    LLVMValueRef *words = arena_allocate(&g->arena, (expr->count + 1) * sizeof(void *));
    for (size_t i = first; i < expr->count; i++)
        words[i] = emit_borrowed(g, expr->operands[i]);
    return words;
}

/* A character or the length of a string that the quick loop has checked on entry. Else NULL. */
static LLVMValueRef emit_scan(Generator *g, const Expr *expr) {
    if (expr->primitive != PRIMITIVE_CHAR_AT && expr->primitive != PRIMITIVE_LENGTH) return NULL;
    const ScannedText *text = scanned_text(g->quick_loop, expr->operands[0]);
    if (!text) return NULL;
    note_shortcut(g, SHORTCUT_SCANNED_TEXT);
    if (expr->primitive == PRIMITIVE_LENGTH) return text->length;
    return CALL(g, ASCII_AT, text->word, text->length, emit_borrowed(g, expr->operands[1]));
}

static Value emit_primitive(Generator *g, const Expr *expr) {
    if (expr->primitive == PRIMITIVE_INPUT) trace_input(g);
    LLVMValueRef result = emit_scan(g, expr);
    if (!result) result = emit_letter_test(g, expr);
    if (!result && runs_often(g)) result = emit_real_arithmetic(g, expr);
    if (!result) result = call_primitive(g, expr->primitive, emit_operands(g, expr, 0));
    return fresh(coerce(g, result, word_type(g, expr->type)), expr->type);
}

LLVMValueRef append_parts(Generator *g, LLVMValueRef string, const Expr *join,
                          const LLVMValueRef *parts, size_t first) {
    for (size_t i = first; i < join->count; i++) {
        const Expr *part = join->operands[i];
        if (part->type->kind == TYPE_CHAR)
            string = CALL(g, APPEND_CHAR, string, parts[i]);
        else if (joins_letter(g, join, i))
            string = CALL(g, APPEND_LETTER, string, load_letter(g, part));
        else
            string = CALL(g, APPEND, string, parts[i]);
    }
    return string;
}

static Value emit_join(Generator *g, const Expr *join) {
    LLVMValueRef *parts = emit_operands(g, join, 0);
    for (size_t i = 0; i < 2; i++)
        if (join->operands[i]->type->kind == TYPE_CHAR)
            parts[i] = until_done(g, CALL(g, STRING_OF_CHAR, parts[i]));
    return (Value){append_parts(g, CALL(g, JOIN, parts[0], parts[1]), join, parts, 2), true};
}

LLVMValueRef emit_starting_value(Generator *g, const Type *type) {
    LLVMValueRef word = starting_word(g, type);
    if (word) return word;
    if (type->kind == TYPE_RECORD || type->dimensions)
        return CALL(g, AGGREGATE_NEW, descriptor_of(g, type));
    return coerce(g, CALL(g, STARTING_VALUE, descriptor_of(g, type)), g->words[WORD_ADDRESS]);
}

static Value emit_list(Generator *g, const Expr *list) {
    const Type *type = list->type;
    LLVMValueRef array = emit_starting_value(g, type), held = hold(g, array);
    for (size_t i = 0; i < list->count; i++) {
        const Pending *mark = g->pending;
        bool is_packed = type_is_packed(type->element);
        LLVMValueRef item = (is_packed ? emit_borrowed : emit_owned)(g, list->operands[i]);
        LLVMValueRef slot = element_slot(g, array, type, integer(g, (int64_t)i));
        (is_packed ? overwrite : replace)(g, slot, type->element, item);
        release_pending(g, mark);
    }
    let_go(g, held);
    return (Value){array, true};
}

static Value emit_pointer(Generator *g, const Expr *place) {
    LLVMValueRef owner = NULL, slot = emit_slot(g, place, &owner);
    return (Value){CALL(g, POINTER_NEW, owner, slot), true};
}

static LLVMValueRef emit_bounds(Generator *g, const Expr *bounds) {
    LLVMValueRef *words = emit_operands(g, bounds, 0);
    LLVMValueRef table = frame_slot(g, LLVMArrayType2(g->words[WORD_INTEGER], bounds->count), NULL);
    for (size_t i = 0; i < bounds->count; i++)
        LLVMBuildStore(g->builder, words[i], offset_by(g, table, i * sizeof(int64_t)));
    return table;
}

static Value emit_sequence(Generator *g, const Expr *sequence) {
    g->sequence_depth++;
    emit_block(g, sequence->statements);
    g->sequence_depth--;
    return emit_value(g, sequence->operands[0]);
}

static Value plain(LLVMValueRef word) {
    return (Value){word, false};
}

Value emit_value(Generator *g, const Expr *expr) {
    switch (expr->kind) {
    case EXPR_CONSTANT: return plain(constant_word(g, expr->type, expr->value));
    case EXPR_VARIABLE:
    case EXPR_ELEMENT:
    case EXPR_FIELD:
    case EXPR_TARGET:
        if (is_letter_variable(g, expr))
            return plain(CALL(g, STRING_OF_LETTER, load_letter(g, expr)));
        return plain(load(g, emit_slot(g, expr, NULL), expr->type));
    case EXPR_PRIMITIVE: return emit_primitive(g, expr);
    case EXPR_RETYPE: return emit_value(g, expr->operands[0]);
    case EXPR_COMPARE:
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_NOT: return plain(emit_truth(g, expr));
    case EXPR_JOIN: return emit_join(g, expr);
    case EXPR_CALL: return emit_call(g, expr);
    case EXPR_NEW: return emit_new(g, expr);
    case EXPR_ADDRESS: return emit_pointer(g, expr->operands[0]);
    case EXPR_LIST: return emit_list(g, expr);
    case EXPR_SEQUENCE: return emit_sequence(g, expr);
    case EXPR_REFERENCE: return plain(emit_slot(g, expr->operands[0], NULL));
    case EXPR_DESCRIPTOR: return plain(descriptor_of(g, expr->described));
    case EXPR_NAME: return plain(name_text(g, expr->name));
    case EXPR_BOUNDS: return plain(emit_bounds(g, expr));
    case EXPR_BROKEN: break;
    }
    abort();
}
