/* The typed tree. Every decision is made in it: names are resolved, conversions are explicit, FOR
 * and CASE are plain loops and branches, and each operation names its function in the runtime.
 * Operands are evaluated from left to right. */
#pragma once

#include "compiler/check/types.h"
#include "compiler/syntax/ast.h"

typedef struct Expr Expr;
typedef struct Stmt Stmt;

typedef enum {
#define FUNCTION(id, name, ticks, flags) PRIMITIVE_##id,
#include "compiler/runtime/functions.def"
#undef FUNCTION
    PRIMITIVE_COUNT
} Primitive;

typedef enum {
    RT_PLAIN = 1,      /* It changes nothing that a quick loop relies on (quick_loops.c). */
    RT_MAY_CHARGE = 2, /* Of those: it may charge steps, so the loop must check its budget. */
    RT_OFFSETTING = 4, /* Arithmetic by which two indexes such as I + 1 are seen to be the same. */
} PrimitiveFlag;

static inline bool primitive_is(Primitive id, PrimitiveFlag flag) {
    static const uint8_t all_flags[PRIMITIVE_COUNT] = {
#define FUNCTION(id, name, ticks, flags) flags,
#include "compiler/runtime/functions.def"
#undef FUNCTION
    };
    return all_flags[id] & flag;
}

/* How a variable without a full type gets one from the values that it is given. */
typedef enum {
    INFER_NOTHING,
    INFER_NARROWEST, /* The narrowest type that holds them all. */
    INFER_LOOSELY,   /* Loose, unless they are all one array, record or class type. */
    INFER_SHAPE,     /* An array's rank, and its element type if that was left out too. */
} Inference;

typedef struct Variable {
    Name name; /* With no text, if the checker made it. */
    const Type *type;
    Inference inference;
    size_t id; /* From 0 within a compilation. */
    Routine *owner;
    bool is_parameter;
    bool by_reference;
    bool accepts_values; /* BYREF only by following one, and never assigned to. */
    bool is_declared;
    bool is_read_only;
    bool is_indexed_from_zero; /* See zero_based.c. */
    bool is_global;            /* The main program's, and named by a routine. */
    bool is_named_by_student;
    bool is_written; /* A routine works on its own copy of a BYVAL parameter only if so. */
    bool is_boxed;   /* A pointer may point at it, so it lives on the heap. */
    bool is_aliased; /* A pointer may point at it, or into it. */
    struct Variable *next;
} Variable;

typedef enum {
    EXPR_BROKEN,    /* Never in a routine that will run. */
    EXPR_CONSTANT,  /* value: a scalar, a STRING or NULL */
    EXPR_VARIABLE,  /* variable */
    EXPR_ELEMENT,   /* array, indexes... */
    EXPR_FIELD,     /* record or object; field */
    EXPR_TARGET,    /* pointer */
    EXPR_PRIMITIVE, /* primitive, with its arguments but for the line */
    EXPR_RETYPE,    /* The same word as another type, such as a CHAR's code. */
    EXPR_COMPARE,   /* op, on two numbers of one type or two objects */
    EXPR_AND,
    EXPR_OR,
    EXPR_NOT,
    EXPR_JOIN,      /* Two or more STRINGs and CHARs. */
    EXPR_CALL,      /* routine, with its object if it has one and its arguments */
    EXPR_NEW,       /* The constructor's arguments. `routine` is NULL if there is none. */
    EXPR_ADDRESS,   /* A pointer to a place. */
    EXPR_LIST,      /* An array's elements. */
    EXPR_SEQUENCE,  /* Runs `statements`, and then gives its operand. */
    EXPR_REFERENCE, /* A place, as a BYREF argument. */
    /* Arguments that only primitives take. */
    EXPR_DESCRIPTOR, /* described */
    EXPR_NAME,       /* name, as a C string or NULL */
    EXPR_BOUNDS,     /* INTEGERs, as a C array */
} ExprKind;

/* How a value that was read from a variable is protected while later operands and calls run, any
 * of which might change that variable. */
typedef enum { KEEP_BORROWED, KEEP_RETAINED, KEEP_COPIED } Keeping;

struct Expr {
    ExprKind kind;
    Keeping keeping;
    const Type *type;
    Span span;
    int depth;
    bool is_dispatched; /* A call whose routine depends on the object's class. */
    Expr **operands;
    size_t count;
    const char *name;       /* The student's words for it, for a run-time error. May be NULL. */
    const Type *range;      /* The stated type of a place that is an INTEGER with a range. */
    const AstExpr *written; /* NULL if the checker made it. */
    const Type *required;   /* An array argument's bounds are checked against these. */
    union {
        RtWord value;
        Variable *variable;
        size_t field;
        Primitive primitive;
        Operator op;
        Routine *routine;
        const Type *described;
        Stmt *statements;
    };
};

/* What may be stored in a place. */
static inline const Type *stored_type(const Expr *place) {
    return place->range ? place->range : place->type;
}

static inline bool expr_is_place(const Expr *expr) {
    return expr->kind >= EXPR_VARIABLE && expr->kind <= EXPR_TARGET;
}

/* The outermost value that a place is a part of. An object or a pointer's target stands alone. */
static inline const Expr *whole_value(const Expr *expr) {
    while ((expr->kind == EXPR_ELEMENT || expr->kind == EXPR_FIELD) &&
           type_is_aggregate(expr->operands[0]->type))
        expr = expr->operands[0];
    return expr;
}

static inline Variable *root_variable(const Expr *expr) {
    expr = whole_value(expr);
    return expr->kind == EXPR_VARIABLE ? expr->variable : NULL;
}

typedef enum {
    STMT_ASSIGN,   /* target ← value. An array or record is overwritten where it lies. */
    STMT_REPLACE,  /* The same, but the target takes the value's own block, whatever its size. */
    STMT_APPEND,   /* value is a join whose first operand is the target */
    STMT_EVALUATE, /* value */
    STMT_OUTPUT,   /* The operands of value. */
    STMT_IF,       /* arms, else body */
    STMT_LOOP,     /* While value, if there is one: body, and then advance. */
    STMT_BLOCK,    /* body */
    STMT_TRY,      /* body, and then advance if an error cut it short */
    STMT_BREAK,    /* Leaves `enclosing`. */
    STMT_CONTINUE, /* Goes on to the advance of `enclosing`. */
    STMT_RETURN,   /* With or without a value. */
} StmtKind;

typedef struct Arm {
    Span span;
    Expr *condition;
    Stmt *body;
    struct Arm *next;
} Arm;

struct Stmt {
    StmtKind kind;
    Span span; /* Run-time errors name this line. Line 0 stands for that of the routine's call. */
    Expr *target;
    Expr *value;
    Arm *arms;
    Stmt *body;
    Stmt *advance;
    const Stmt *enclosing;
    int64_t cost;   /* The steps that one round of a loop costs. */
    bool counts_up; /* A loop whose value is `counter <= limit` on INTEGERs, with a STEP of 1. */
    bool is_prompt;
    uint32_t first_item; /* An OUTPUT's items are numbered from this, in compiler/provenance. */
    Stmt *next;
};

typedef struct Call {
    Routine *routine;
    Span span;
    bool can_run; /* It is not only in dead code. */
    struct Call *next;
} Call;

/* What running something may change, as a set. See effects.c. */
typedef uint64_t Effects;

struct Routine {
    Name name;
    size_t id; /* From 0 within a compilation. */
    const Type *class;
    Variable **parameters; /* A method's first is its object. */
    size_t parameter_count;
    Variable *result;      /* Holds the type of a function's result. NULL for a procedure. */
    Variable *locals;      /* Without the parameters. */
    Variable *temporaries; /* The checker's own. */
    Stmt *body;            /* Its end is never reached in a function. */
    int64_t cost;          /* The steps that one call costs. */
    size_t size;           /* Its count of expressions and statements. */
    size_t slot;
    bool is_reachable; /* Some chain of calls leads to it, so it needs code. */
    bool can_run;      /* None of the calls in that chain is in dead code. */
    int height; /* The longest chain of calls that starts with it, or 0 if one may recurse. */
    Call *calls;
    Effects effects;
    Routine *next;

    /* The checker's own. */
    const AstRoutine *ast;
    struct Scope *scope;
    Routine *original;      /* The first method of its slot, which may be itself. */
    Routine *next_override; /* A list that starts at `original`. */
    bool returns_by_name;   /* It assigns to its own name, so `result` is one of its locals. */
    const Routine *last_caller;
    Call *last_call; /* The entry for this routine in its last caller's list. */
};

static inline const Type *result_type(const Routine *routine) {
    return routine->result ? routine->result->type : &type_nothing;
}

typedef struct {
    Routine *main; /* The first of the list of all routines. It runs the three parts in turn. */
    size_t routine_count;
    size_t variable_count;
    size_t type_count;
    size_t code_size;          /* Roughly, the calls and branches that it becomes. */
    size_t most_operands_held; /* At one time, as for an OUTPUT with many items. */
    bool has_try;
    bool student_reads_input;
} Program;
