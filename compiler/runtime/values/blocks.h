/* Making and freeing counted blocks, whatever their type. */
#pragma once

#include "compiler/runtime/state.h"

/* With one reference. The rest is for the caller to fill. */
void *rt_block_new(const RtType *type, size_t size);

/* Frees a block whose count has reached 0, and all that only it refers to. */
void rt_destroy(RtBlock *block);

/* Retains or releases a value if its type is counted. */
RtWord rt_share(RtWord value, const RtType *type);
void rt_drop(RtWord value, const RtType *type);

static inline size_t rt_element_size(const RtType *array_type) {
    const RtType *element = array_type->element;
    if (element->is_packed) return (size_t)element->count * sizeof(RtWord);
    return element->kind == RT_BOOLEAN ? 1 : sizeof(RtWord);
}

static inline size_t rt_array_size(const RtType *type, int64_t length) {
    return sizeof(RtArray) + (size_t)type->count * sizeof(RtDimension) +
           (size_t)length * rt_element_size(type);
}

/* An array's elements, a record's or object's fields, or a set's items, seen alike. */
typedef struct {
    const RtType *type;
    void *words;
    int64_t count;
} RtParts;

RtParts rt_parts_of(RtBlock *block);

/* The same for a value that may be a packed record. */
static inline RtParts rt_parts_as(RtWord value, const RtType *type) {
    if (type->kind == RT_RECORD) return (RtParts){type, value.record->fields, type->count};
    return rt_parts_of(value.block);
}

static inline const RtType *rt_part_type(RtParts parts, int64_t index) {
    return parts.type->element ? parts.type->element : parts.type->members[index].type;
}

static inline bool rt_parts_are_bytes(RtParts parts) {
    return parts.type->kind == RT_ARRAY && parts.type->element->kind == RT_BOOLEAN;
}

static inline bool rt_parts_are_packed(RtParts parts) {
    return parts.type->element && parts.type->element->is_packed;
}

static inline RtWord rt_part(RtParts parts, int64_t index) {
    if (rt_parts_are_bytes(parts)) return (RtWord){.integer = ((uint8_t *)parts.words)[index]};
    if (!rt_parts_are_packed(parts)) return ((RtWord *)parts.words)[index];
    char *fields = (char *)parts.words + (size_t)index * rt_element_size(parts.type);
    return (RtWord){.block = (RtBlock *)fields - 1};
}

/* A packed record can only be changed where it lies. */
static inline void rt_set_part(RtParts parts, int64_t index, RtWord value) {
    if (rt_parts_are_bytes(parts))
        ((uint8_t *)parts.words)[index] = (uint8_t)value.integer;
    else if (!rt_parts_are_packed(parts))
        ((RtWord *)parts.words)[index] = value;
}
