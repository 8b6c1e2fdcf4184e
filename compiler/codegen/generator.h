/* What the code generator's files share.
 *
 * A counted value is either owned, and must be released or stored, or borrowed from a place that
 * the checker has shown will hold it for long enough. */
#pragma once

#include "compiler/codegen/audit.h"
#include "compiler/codegen/generate.h"
#include "compiler/runtime/recording.h"
#include "compiler/support/name_table.h"

typedef struct {
    LLVMValueRef word;
    bool is_owned;
} Value;

/* An owned value that is released when the statement or condition that made it is done. */
typedef struct Pending {
    LLVMValueRef block;
    LLVMValueRef held; /* From hold(). */
    struct Pending *next;
} Pending;

typedef struct Exits {
    const Stmt *statement;
    LLVMBasicBlockRef on_break, on_continue;
    const struct Exits *outer;
    LLVMValueRef handler; /* Of a TRY. */
} Exits;

/* A string whose characters a quick loop reads. */
typedef struct {
    const Expr *place;
    LLVMValueRef word, length;
} ScannedText;

enum { MAX_SCANNED_TEXTS = 4 };

typedef struct {
    const Stmt *loop;
    bool may_charge; /* More than the cost of its rounds, so the budget is checked all the same. */
    ScannedText texts[MAX_SCANNED_TEXTS];
    size_t text_count;
    const Expr *built; /* A string that it appends characters to, or NULL. */
} QuickLoop;

/* What is done with a variable, as far as letters.c cares. The last that applies counts. */
typedef enum { LETTER_UNSEEN, LETTER_IN_LOOP, LETTER_NEVER } LetterUse;

typedef struct {
    GenerateOptions options;
    const Program *program;
    Arena arena;
    LLVMContextRef context;
    LLVMModuleRef module;
    LLVMBuilderRef builder;
    LLVMBuilderRef frame_builder; /* Adds to the function's first block. */
    LLVMTypeRef words[WORD_KINDS];
    LLVMTypeRef byte;

    /* Each is made when it is first needed. */
    LLVMValueRef primitives[PRIMITIVE_COUNT];
    LLVMValueRef alias_tags[TYPE_UNKNOWN];
    LLVMValueRef *functions;   /* By routine. */
    LLVMValueRef *slots;       /* By variable. */
    LLVMValueRef *descriptors; /* By type. */
    LetterUse *letter_uses;    /* By variable. */
    NameTable names, strings;
    int inlining_left;

    /* The function being made. */
    const Routine *routine;
    LLVMValueRef function;
    LLVMValueRef twin; /* The copy that its recursive calls go to, or NULL. */
    LLVMValueRef callee_depth;
    LLVMValueRef result;
    LLVMValueRef first_held;
    LLVMValueRef postlude; /* Its function, if it has one of its own. */
    LLVMBasicBlockRef exit;
    bool is_optimised;
    int loop_depth;
    const QuickLoop *quick_loop; /* Set while the quick copy of a loop is made. */
    bool is_rare;                /* Set while its careful copy is, which seldom runs. */
    LLVMValueRef room;           /* The RtRoom of the string that the quick copy builds. */
    bool room_is_open;
    bool tests_characters; /* Set for the condition of an IF in a quick copy that scans text. */
    int calls_in_block;
    Span span;
    Pending *pending;
    const Exits *exits;
    Span last_step;     /* Of the last step that tracing was told of. */
    int sequence_depth; /* The statements in an expression make no steps of their own. */
} Generator;

static inline void note_shortcut(Generator *g, Shortcut shortcut) {
    g->options.shortcuts_taken[shortcut] = true;
}

/* words.c */
LLVMTypeRef word_type(const Generator *g, const Type *type);
LLVMValueRef integer(const Generator *g, int64_t value);
LLVMValueRef coerce(Generator *g, LLVMValueRef word, LLVMTypeRef type);
LLVMValueRef offset_by(Generator *g, LLVMValueRef address, size_t bytes);
LLVMValueRef load(Generator *g, LLVMValueRef slot, const Type *type);
void store(Generator *g, LLVMValueRef slot, const Type *type, LLVMValueRef word);
LLVMValueRef load_steps(Generator *g); /* These two need an optimised module. */
void store_steps(Generator *g, LLVMValueRef steps);
LLVMValueRef frame_slot(Generator *g, LLVMTypeRef type, const char *name);
LLVMBasicBlockRef new_block(Generator *g, const char *name);
/* Goes on in `block`, which the current block falls into unless it has ended. */
void enter_block(Generator *g, LLVMBasicBlockRef block);
void jump(Generator *g, LLVMBasicBlockRef block);
void mark_likely(Generator *g, LLVMValueRef branch); /* To go its first way. */
/* Lets the optimiser work out a short arm in any event, in place of the branch. */
void mark_unpredictable(Generator *g, LLVMValueRef branch);

/* primitives.c. The line is supplied, and each argument is coerced to its parameter. */
LLVMValueRef call_primitive(Generator *g, Primitive id, const LLVMValueRef *arguments);
#define CALL(g, id, ...) \
    call_primitive(g, PRIMITIVE_##id, (LLVMValueRef[MAX_PRIMITIVE_PARAMETERS]){__VA_ARGS__})
/* Whether the code being made is optimised, and in a loop or a routine. */
bool runs_often(const Generator *g);
LLVMValueRef current_line(const Generator *g);
LLVMAttributeRef attribute(const Generator *g, const char *name);

/* constants.c */
LLVMValueRef descriptor_of(Generator *g, const Type *type);
LLVMValueRef name_text(Generator *g, const char *name);
LLVMValueRef constant_word(Generator *g, const Type *type, RtWord value);
LLVMValueRef starting_word(Generator *g, const Type *type); /* NULL if it must be allocated. */
LLVMValueRef bounds_of(Generator *g, const Type *array);

/* values.c */
Value emit_value(Generator *g, const Expr *expr);
LLVMValueRef emit_borrowed(Generator *g, const Expr *expr);
LLVMValueRef emit_owned(Generator *g, const Expr *expr);
LLVMValueRef emit_starting_value(Generator *g, const Type *type);
LLVMValueRef own(Generator *g, LLVMValueRef word, const Type *type);
LLVMValueRef until_done(Generator *g, LLVMValueRef owned);
void release_pending(Generator *g, const Pending *mark);

LLVMValueRef *emit_operands(Generator *g, const Expr *expr, size_t first);
/* Appends the words of a join's operands, from `first` on, to an owned string. */
LLVMValueRef append_parts(Generator *g, LLVMValueRef string, const Expr *join,
                          const LLVMValueRef *parts, size_t first);

/* conditions.c */
void emit_branch(Generator *g, const Expr *condition, LLVMBasicBlockRef yes, LLVMBasicBlockRef no);
LLVMValueRef emit_truth(Generator *g, const Expr *condition);

/* slots.c. `owner` gets the block that the slot lies in, if it is wanted. */
LLVMValueRef emit_slot(Generator *g, const Expr *place, LLVMValueRef *owner);
LLVMValueRef element_slot(Generator *g, LLVMValueRef array, const Type *type, LLVMValueRef offset);
LLVMValueRef home_of(Generator *g, const Variable *variable);
void replace(Generator *g, LLVMValueRef slot, const Type *type, LLVMValueRef owned);
void overwrite(Generator *g, LLVMValueRef slot, const Type *type, LLVMValueRef aggregate);
void check_object(Generator *g, const Expr *object, LLVMValueRef word);

/* functions.c */
LLVMValueRef function_of(Generator *g, const Routine *routine);
void emit_routine(Generator *g, const Routine *routine);

/* calls.c. A routine takes the caller's line and the depth of the call, and then its arguments,
 * which it borrows. */
enum { HIDDEN_PARAMETERS = 2 };
Value emit_call(Generator *g, const Expr *call);
Value emit_new(Generator *g, const Expr *creation);

/* quick_loops.c */
bool find_quick_loop(const Generator *g, const Stmt *loop, QuickLoop *quick);
const ScannedText *scanned_text(const QuickLoop *quick, const Expr *string); /* Or NULL. */
/* Whether it could see or change the loop's built string, other than by appending characters. */
bool statement_needs_built_text(const Generator *g, const QuickLoop *quick, const Stmt *statement);
bool expression_needs_built_text(const QuickLoop *quick, const Expr *expr);

/* built_text.c. Each close tells whether it closed the room, which the caller then opens again. */
void open_first_room(Generator *g);
void open_room(Generator *g);
bool close_room(Generator *g);
bool close_room_for_statement(Generator *g, const Stmt *statement);
bool close_room_for_expression(Generator *g, const Expr *expr);
bool appends_in_room(const Generator *g, const Stmt *append);
LLVMValueRef append_in_room(Generator *g, LLVMValueRef string, const Expr *join,
                            const LLVMValueRef *parts);

/* loops.c */
void emit_loop(Generator *g, const Stmt *loop);

/* letters.c */
void find_letter_variables(Generator *g);
bool is_letter_variable(const Generator *g, const Expr *expr);
bool joins_letter(const Generator *g, const Expr *join, size_t operand);
LLVMValueRef load_letter(Generator *g, const Expr *variable);
void emit_letter_assignment(Generator *g, const Stmt *assignment);
LLVMValueRef emit_letter_test(Generator *g, const Expr *expr); /* NULL if it is no such test. */

/* reals.c. NULL unless the expression is + - or * on REALs. */
LLVMValueRef emit_real_arithmetic(Generator *g, const Expr *expr);

/* unwinding.c. An owned value is held while anything that could fail is worked out. */
LLVMValueRef hold(Generator *g, LLVMValueRef owned); /* Gives an entry, which may be NULL. */
void let_go(Generator *g, LLVMValueRef entry);
void let_go_since(Generator *g, LLVMValueRef entry);
void start_holding(Generator *g, const Routine *routine);
void hold_variable(Generator *g, LLVMValueRef home);
void emit_try(Generator *g, const Stmt *statement);

/* postlude.c */
const Stmt *separate_postlude(const Program *program); /* NULL if it stays in the main function. */
void emit_resumable(Generator *g, const Stmt *part);

/* tracing.c. Each is for the statement or routine that is being made. */
void trace_program_start(Generator *g);
void trace_statement(Generator *g, const Stmt *statement);
void trace_step(Generator *g, RtRecordTag kind);
RtRecordTag loop_step_kind(const Stmt *loop);
/* As emit_branch. It starts the step itself if that is an RT_STEP_CONDITION. */
void emit_traced_branch(Generator *g, const Expr *condition, RtRecordTag kind,
                        LLVMBasicBlockRef yes, LLVMBasicBlockRef no);
void trace_store(Generator *g, const Stmt *assignment, LLVMValueRef slot);
void trace_input(Generator *g);
void trace_call(Generator *g);
void trace_leaving(Generator *g);
void trace_procedure_end(Generator *g);
void trace_return(Generator *g);
void trace_unwinding(Generator *g);

/* control.c */
bool emit_statement(Generator *g, const Stmt *statement); /* False if it always leaves its block. */
void emit_block(Generator *g, const Stmt *statements);
