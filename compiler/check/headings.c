/* The teacher's code is never shown, so a routine that does not suit it is explained by the
 * heading that it should have had. These messages hold only names and types. */
#include "compiler/check/checker.h"

static const char *heading_text(Checker *c, Heading heading) {
    enum { MAX_SHOWN = 12 };
    const char *parameters = "";
    for (size_t i = 0; i < heading.count && i < MAX_SHOWN; i++) {
        const Type *type = heading.arguments[i]->type;
        if (heading.arguments[i]->kind == EXPR_REFERENCE)
            type = heading.arguments[i]->operands[0]->type;
        parameters =
            arena_format(c->tree, "%s%s%s", parameters, i ? ", " : "", type_text(c->tree, type));
    }
    if (heading.result->kind == TYPE_NOTHING)
        return arena_format(c->tree, "PROCEDURE %s(%s)", heading.name.text, parameters);
    return arena_format(c->tree, "FUNCTION %s(%s) RETURNS %s", heading.name.text, parameters,
                        type_is_unknown(heading.result) ? "..."
                                                        : type_text(c->tree, heading.result));
}

void report_missing_routine(Checker *c, Heading expected) {
    if (c->log->muted || name_table_get(&c->skipped_names, expected.name.key)) return;
    report(c->log, CODE_MISSING_ROUTINE, expected.name.span,
           "The question needs %s, but your program has no routine of that name.",
           heading_text(c, expected));
    hint(c->log, "Check the spelling of its name against the question.");
    name_table_put(&c->skipped_names, c->arena, expected.name.key, c);
}

void report_missing_type(Checker *c, Name name) {
    report(c->log, CODE_MISSING_ROUTINE, name.span,
           "The question needs a class or type called %s, but your program has none.", name.text);
    hint(c->log, "Check the spelling of its name against the question.");
    name_table_put(&c->skipped_names, c->arena, name.key, c);
}

void report_mismatched_routine(Checker *c, const Routine *routine, Heading expected) {
    expected.name = routine->name;
    report(c->log, CODE_MISMATCHED_ROUTINE, routine->name.span,
           "The question needs %s, but this heading is different.", heading_text(c, expected));
    hint(c->log, "Check its parameters, their order and its result against the question.");
}

void report_mismatched_result(Checker *c, const Expr *call, const Type *result) {
    size_t object = call->routine->class ? 1 : 0;
    Expr **arguments = object ? call->operands + 1 : call->operands; /* NULL if there are none. */
    report_mismatched_routine(c, call->routine,
                              (Heading){.arguments = arguments, call->count - object, result});
}
