/* The string that a quick loop builds a character at a time. While its room is open, the characters
 * go straight into its spare bytes and its length is out of date. So the room is closed for
 * anything else that could see the string, and opened again afterwards. */
#include "compiler/codegen/generator.h"
#include "compiler/runtime/functions.h"

static LLVMValueRef built_word(Generator *g) {
    return emit_value(g, g->quick_loop->built).word;
}

void open_first_room(Generator *g) {
    if (!g->quick_loop->built) return;
    _Static_assert(sizeof(RtRoom) == 2 * sizeof(void *), "An RtRoom is two addresses");
    g->room = frame_slot(g, LLVMArrayType2(g->words[WORD_ADDRESS], 2), "room");
    open_room(g);
}

void open_room(Generator *g) {
    CALL(g, OPEN_ROOM, built_word(g), g->room);
    g->room_is_open = true;
}

bool close_room(Generator *g) {
    if (!g->room_is_open) return false;
    CALL(g, CLOSE_ROOM, built_word(g), g->room);
    g->room_is_open = false;
    return true;
}

bool close_room_for_statement(Generator *g, const Stmt *statement) {
    return g->room_is_open && statement_needs_built_text(g, g->quick_loop, statement) &&
           close_room(g);
}

bool close_room_for_expression(Generator *g, const Expr *expr) {
    return g->room_is_open && expression_needs_built_text(g->quick_loop, expr) && close_room(g);
}

bool appends_in_room(const Generator *g, const Stmt *append) {
    return g->room_is_open && append->target->kind == EXPR_VARIABLE &&
           append->target->variable == g->quick_loop->built->variable;
}

LLVMValueRef append_in_room(Generator *g, LLVMValueRef string, const Expr *join,
                            const LLVMValueRef *parts) {
    note_shortcut(g, SHORTCUT_BUILT_TEXT);
    for (size_t i = 1; i < join->count; i++)
        string = joins_letter(g, join, i)
                     ? CALL(g, APPEND_LETTER_AT, string, g->room, load_letter(g, join->operands[i]))
                     : CALL(g, APPEND_AT, string, g->room, parts[i]);
    return string;
}
