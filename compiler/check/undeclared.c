/* Makes the variables that are assigned to without being declared, and decides whose they are. */
#include "compiler/check/checker.h"

#include <string.h>

typedef struct {
    Checker *c;
    Scope *scope;
    /* Counters are found first, since a FOR makes its name local for the whole routine. */
    bool wants_counters;
} Search;

static bool has_return(const AstStmt *statements) {
    FOR_EACH (statement, statements) {
        if (statement->kind == AST_RETURN || has_return(statement->body)) return true;
        FOR_EACH (arm, statement->arms)
            if (has_return(arm->body)) return true;
    }
    return false;
}

static bool names_result(const Search *s, Name name) {
    const Routine *routine = s->scope->routine;
    return routine->result && routine->name.key && strcmp(name.key, routine->name.key) == 0 &&
           !has_return(routine->ast->body);
}

static void make_result_variable(const Search *s, Name name) {
    Routine *routine = s->scope->routine;
    Symbol *symbol = new_symbol(s->c, s->scope, SYMBOL_VARIABLE, name, NULL);
    enter_symbol(s->c, symbol);
    symbol->variable = routine->result;
    routine->result->next = routine->locals;
    routine->locals = routine->result;
    routine->returns_by_name = true;
    report(s->c->log, CODE_RESULT_BY_NAME, name.span,
           "This gives the function's result by assigning to its name.");
    hint(s->c->log, "The guide ends a function with RETURN and the value.");
}

static bool is_hidden_from(const Search *s, const Symbol *found) {
    if (s->scope->part == PART_POSTLUDE && found->scope == s->c->part_scopes[PART_STUDENT])
        return true;
    return s->wants_counters && found->variable && !found->variable->is_declared;
}

static void note_target(const Search *s, const AstExpr *target) {
    if (!target || target->kind != AST_NAME) return;
    Checker *c = s->c;
    Name name = target->name;
    if (find_here(s->scope, SPACE_VALUES, name.key)) return;
    const Symbol *found = find(c, s->scope, SPACE_VALUES, name.key);
    if ((!found || !found->definition) && names_result(s, name)) {
        make_result_variable(s, name);
        return;
    }
    if (found && !is_hidden_from(s, found)) return;

    /* What the prelude only assigns, the student may declare. */
    Symbol *students = find_here(c->part_scopes[PART_STUDENT], SPACE_VALUES, name.key);
    if (s->scope == c->part_scopes[PART_PRELUDE] && !s->wants_counters && students &&
        students->variable) {
        name_table_put(&s->scope->names[SPACE_VALUES], c->arena, name.key, students);
        return;
    }
    add_local(c, s->scope, name, NULL);
    if (name_table_get(&c->skipped_names, name.key)) return;
    report(c->log, CODE_UNDECLARED_VARIABLE, name.span, "%s is used without being declared.",
           name.text);
    hint(c->log, "The guide declares each variable with its type, as in DECLARE %s : INTEGER",
         name.text);
}

static void search_byref_arguments(const Search *s, const AstExpr *call) {
    const Symbol *callee = find(s->c, s->scope, SPACE_ROUTINES, call->name.key);
    const AstParameter *parameter = callee ? callee->routine->ast->parameters : NULL;
    for (const AstExpr *argument = call->arguments; argument && parameter;
         argument = argument->next, parameter = parameter->next) {
        bool is_array = parameter->type && parameter->type->kind == AST_TYPE_ARRAY;
        if (parameter->by_reference && !is_array) note_target(s, argument);
    }
}

static void search_expressions(const Search *s, const AstExpr *list) {
    FOR_EACH (ast, list) {
        if (ast->kind == AST_CALL && !ast->operand) search_byref_arguments(s, ast);
        search_expressions(s, ast->operand);
        search_expressions(s, ast->arguments);
        FOR_EACH (link, ast->links)
            search_expressions(s, link->operand);
    }
}

static void search_block(const Search *s, const AstStmt *statements) {
    FOR_EACH (statement, statements) {
        if (statement->kind == AST_RECORD || statement->kind == AST_CLASS) continue;
        if (s->wants_counters == (statement->kind == AST_FOR)) note_target(s, statement->target);
        if (!s->wants_counters) search_expressions(s, statement->value);
        FOR_EACH (arm, statement->arms) {
            if (!s->wants_counters) search_expressions(s, arm->condition);
            search_block(s, arm->body);
        }
        search_block(s, statement->body);
    }
}

static void search(Checker *c, Scope *scope, const AstStmt *statements) {
    search_block(&(Search){c, scope, true}, statements);
    search_block(&(Search){c, scope, false}, statements);
}

void declare_assigned_names(Checker *c) {
    for (int i = 0; i < PART_COUNT; i++)
        search(c, c->part_scopes[part_order[i]], c->parts[part_order[i]].statements);
    FOR_EACH (routine, c->checked.program.main->next)
        search(c, routine->scope, routine->ast->body);
}
