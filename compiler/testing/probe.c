#include "compiler/testing/probe.h"

#include "compiler/compilation.h"
#include "compiler/testing/ranking.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

enum { MAX_NUMBERS = 64, FAR_BELOW_ZERO = -99 };

typedef struct {
    Arena *arena;
    ProbeSource source;
    const Source *solution;
    Probe probe;
    Rankings rankings;
    const char *sides[PROBE_MAX_TESTS][2]; /* The program's words for what each test compares. */
    const Stmt *loop;                      /* The one whose heading is being visited. */
    bool *is_given_figure; /* By variable: a statement visited so far sets it to a constant. */
    const char *target;    /* What is being assigned to. */
} Prober;

static Expr *new_node(Prober *p, ExprKind kind, const Type *type, Span span) {
    Expr *expr = ARENA_NEW(p->arena, Expr);
    *expr = (Expr){.kind = kind, .type = type, .span = span};
    return expr;
}

static Expr *number_node(Prober *p, size_t number) {
    Expr *expr = new_node(p, EXPR_CONSTANT, &type_integer, (Span){0});
    expr->value.integer = (int64_t)number;
    return expr;
}

static void set_operands(Prober *p, Expr *expr, Expr *const *operands, size_t count) {
    size_t size = count * sizeof(void *);
    expr->operands = memcpy(arena_allocate(p->arena, size), operands, size);
    expr->count = count;
}

static Expr *call_node(Prober *p, Primitive id, const Type *type, Span span, Expr *const *operands,
                       size_t count) {
    Expr *call = new_node(p, EXPR_PRIMITIVE, type, span);
    call->primitive = id;
    set_operands(p, call, operands, count);
    return call;
}

static bool is_call_of(const Expr *expr, Primitive id) {
    return expr->kind == EXPR_PRIMITIVE && expr->primitive == id;
}

static const char *without_indexes(Arena *arena, const char *name) {
    char *plain = arena_copy(arena, name, strlen(name)), *end = plain;
    for (int depth = 0; *name; name++) {
        depth += *name == '[';
        if (!depth) *end++ = *name;
        depth -= *name == ']';
    }
    *end = 0;
    return plain;
}

static void describe_type(Prober *p, ProbedVariable *variable, const Type *type) {
    static const char *truths[] = {"TRUE", "FALSE"};
    variable->is_real = type->kind == TYPE_REAL;
    variable->as = type_is_number(type)        ? READ_AS_NUMBER
                   : type->kind == TYPE_STRING ? READ_AS_LINE
                   : type->kind == TYPE_LOOSE  ? READ_AS_TYPED
                   : type->kind == TYPE_DATE   ? READ_AS_DATE
                                               : READ_AS_WORD;
    if (type->kind == TYPE_BOOLEAN) {
        variable->words = truths;
        variable->word_count = 2;
    } else if (type->kind == TYPE_ENUM) {
        variable->words = ARENA_ARRAY(p->arena, const char *, type->member_count);
        for (; variable->word_count < type->member_count; variable->word_count++)
            variable->words[variable->word_count] = type->members[variable->word_count].name;
    }
}

/* Those past the limit share the last number. */
static size_t variable_for(Prober *p, const Expr *read, const Type *type) {
    ProbedVariable wanted = {without_indexes(p->arena, p->target ? p->target : ""),
                             .is_teachers = read->span.part != PART_STUDENT,
                             .is_from_file = read->primitive == PRIMITIVE_READ_FILE};
    describe_type(p, &wanted, type);
    Probe *probe = &p->probe;
    for (size_t i = 0; i < probe->variable_count; i++) {
        const ProbedVariable *known = &probe->variables[i];
        if (strcasecmp(known->name, wanted.name) == 0 && known->as == wanted.as &&
            known->is_teachers == wanted.is_teachers && known->is_from_file == wanted.is_from_file)
            return i;
    }
    if (probe->variable_count < PROBE_MAX_VARIABLES)
        probe->variables[probe->variable_count++] = wanted;
    return probe->variable_count - 1;
}

static void probe_read(Prober *p, Expr *read) {
    bool is_file = read->primitive == PRIMITIVE_READ_FILE;
    Expr *type = read->operands[is_file];
    Expr *operands[] = {read->operands[0], type,
                        number_node(p, variable_for(p, read, type->described))};
    set_operands(p, read, operands + !is_file, 2 + is_file);
    read->primitive = is_file                           ? PRIMITIVE_PROBE_FILE
                      : p->source == PROBE_READS_SCRIPT ? PRIMITIVE_PROBE_SCRIPT
                                                        : PRIMITIVE_PROBE_INPUT;
}

static const Expr *unconverted(const Expr *expr) {
    static const Primitive conversions[] = {
        PRIMITIVE_LOOSE_OF_INTEGER, PRIMITIVE_LOOSE_OF,       PRIMITIVE_LOOSE_INTEGER,
        PRIMITIVE_LOOSE_REAL,       PRIMITIVE_LOOSE_AS,       PRIMITIVE_LOOSE_NUMBER,
        PRIMITIVE_STRING_OF_CHAR,   PRIMITIVE_CHAR_OF_STRING, PRIMITIVE_STR_TO_NUM,
        PRIMITIVE_TEXT_OF,          PRIMITIVE_UPPER,          PRIMITIVE_LOWER,
        PRIMITIVE_CHAR_UPPER,       PRIMITIVE_CHAR_LOWER,     PRIMITIVE_REAL_OF_INTEGER};
    for (size_t i = 0; i < sizeof conversions / sizeof *conversions; i++)
        if (is_call_of(expr, conversions[i])) return unconverted(expr->operands[0]);
    return expr->kind == EXPR_RETYPE ? unconverted(expr->operands[0]) : expr;
}

static SourceBytes text_of_constant(Prober *p, const Expr *constant) {
    if (constant->type->kind == TYPE_STRING)
        return (SourceBytes){rt_bytes(constant->value.string), constant->value.string->size};
    if (constant->type->kind != TYPE_CHAR) return (SourceBytes){0};
    char *bytes = arena_allocate(p->arena, 5);
    return (SourceBytes){
        bytes, (size_t)utf8proc_encode_char((int32_t)constant->value.integer, (uint8_t *)bytes)};
}

/* As in Balance ← 200. A counter or a total starts at 0 or 1. */
static bool is_set_figure(const Prober *p, const Expr *side) {
    return side->kind == EXPR_VARIABLE && p->is_given_figure[side->variable->id];
}

/* "…" for a side that the checker made, or that is too long to quote. */
static const char *words_of_side(const Prober *p, const Expr *side) {
    enum { MAX_QUOTED_BYTES = 40 };
    Span span = side->written ? side->written->span : unconverted(side)->span;
    if (span.part != PART_STUDENT || !span.line || span.end_line != span.line) return "…";
    SourceBytes text = source_text(p->solution, span);
    if (!text.size || text.size > MAX_QUOTED_BYTES) return "…";
    bool is_bare_name = is_call_of(unconverted(side), PRIMITIVE_CHAR_AT) &&
                        isalpha((unsigned char)text.bytes[text.size - 1]);
    return arena_format(p->arena, "%.*s%s", (int)text.size, text.bytes, is_bare_name ? "(…)" : "");
}

/* The operator is the test's own, since A <> B may be noted as A = B. */
static const char *words_of_test(const Prober *p, const ProbedTest *test, int32_t line,
                                 const Expr *left, const Expr *right) {
    static const char *const signs[] = {
        [OP_EQUAL] = "=",       [OP_NOT_EQUAL] = "<>", [OP_LESS] = "<",
        [OP_LESS_EQUAL] = "<=", [OP_GREATER] = ">",    [OP_GREATER_EQUAL] = ">="};
    if (test->counts) return arena_format(p->arena, "the loop of line %d", line);
    return arena_format(p->arena, "%s %s %s on line %d", words_of_side(p, left), signs[test->op],
                        words_of_side(p, right), line);
}

static size_t add_test(Prober *p, Operator op, Span span, const Expr *left, const Expr *right) {
    const Expr *sides[] = {unconverted(left), unconverted(right)};
    size_t number = p->probe.test_count++;
    ProbedTest *test = &p->probe.tests[number];
    *test = (ProbedTest){op, .in_loop_heading = p->loop != NULL, .is_plain = true};
    test->counts =
        p->loop && p->loop->span.line == span.line && p->loop->span.column == span.column;
    if (span.part == PART_STUDENT) test->words = words_of_test(p, test, span.line, left, right);
    test->ranks = is_ranking(&p->rankings, span);
    test->ranks_only_values = test->ranks && !p->rankings.carries_more;
    for (int i = 0; i < 2; i++) {
        test->is_length |= is_call_of(sides[i], PRIMITIVE_LENGTH);
        if (sides[i]->kind != EXPR_CONSTANT) {
            test->is_plain &= expr_is_place(sides[i]);
            p->sides[number][i] = sides[i]->name;
            continue;
        }
        test->has_constant = true;
        test->constant_is_left = i == 0;
        test->text = text_of_constant(p, sides[i]);
    }
    for (int i = 0; i < 2 && !test->has_constant && !test->ranks && !p->loop; i++) {
        test->has_constant = is_set_figure(p, sides[i]);
        test->constant_is_left = test->has_constant && i == 0;
    }
    return number;
}

/* Makes `expr` into: the probe's order of the two, `op` 0. */
static void probe_test(Prober *p, Expr *expr, Operator op, Expr *left, Expr *right) {
    if (p->probe.test_count == PROBE_MAX_TESTS || !type_is_scalar(left->type)) return;
    Expr *type = new_node(p, EXPR_DESCRIPTOR, &type_nothing, (Span){0});
    type->described = left->type;
    Expr *arguments[] = {left, right, type,
                         number_node(p, add_test(p, op, expr->span, left, right))};
    Expr *operands[] = {call_node(p, PRIMITIVE_PROBE_TEST, &type_integer, expr->span, arguments, 4),
                        number_node(p, 0)};
    set_operands(p, expr, operands, 2);
    expr->kind = EXPR_COMPARE;
    expr->op = op;
}

static void probe_comparison(Prober *p, Expr *expr) {
    const Expr *first = expr->operands[0];
    if (is_call_of(first, PRIMITIVE_PROBE_TEST)) return; /* Two nodes may share an operand. */
    bool is_by_order =
        is_call_of(first, PRIMITIVE_STRING_ORDER) || is_call_of(first, PRIMITIVE_LOOSE_ORDER);
    Expr **sides = is_by_order ? first->operands : expr->operands;
    probe_test(p, expr, expr->op, sides[0], sides[1]);
}

static void probe_primitive(Prober *p, Expr *expr) {
    Expr **operands = expr->operands;
    switch (expr->primitive) {
    case PRIMITIVE_INPUT:
    case PRIMITIVE_READ_FILE: probe_read(p, expr); break;
    case PRIMITIVE_STRING_EQUAL: probe_test(p, expr, OP_EQUAL, operands[0], operands[1]); break;
    case PRIMITIVE_STRING_IS_CHAR:
        probe_test(
            p, expr, OP_EQUAL, operands[0],
            call_node(p, PRIMITIVE_STRING_OF_CHAR, &type_string, expr->span, operands + 1, 1));
        break;
    case PRIMITIVE_LENGTH: p->probe.measures_text = p->probe.cuts_text = true; break;
    case PRIMITIVE_CHAR_AT:
    case PRIMITIVE_MID:
    case PRIMITIVE_LEFT:
    case PRIMITIVE_RIGHT:
    case PRIMITIVE_LOCATE: p->probe.cuts_text = true; break;
    case PRIMITIVE_UPPER:
    case PRIMITIVE_LOWER:
    case PRIMITIVE_CHAR_UPPER:
    case PRIMITIVE_CHAR_LOWER: p->probe.converts_case = true; break;
    case PRIMITIVE_IS_NUM: p->probe.checks_digits = true; break;
    default: break;
    }
}

static double number_of(const Expr *constant) {
    return constant->type->kind == TYPE_REAL ? constant->value.real
                                             : (double)constant->value.integer;
}

static bool is_students_number(const Expr *expr) {
    return expr->kind == EXPR_CONSTANT && type_is_number(expr->type) &&
           expr->span.part == PART_STUDENT;
}

static void keep_number(Probe *probe, double number) {
    for (size_t i = 0; i < probe->number_count; i++)
        if (probe->numbers[i] == number) return;
    if (probe->number_count < MAX_NUMBERS) probe->numbers[probe->number_count++] = number;
}

static void note_assignment(Prober *p, const Expr *target, const Expr *value) {
    if (!is_students_number(value)) return;
    p->probe.starts_far_below_zero |= number_of(value) <= FAR_BELOW_ZERO;
    if (target->kind == EXPR_VARIABLE && number_of(value) > 1)
        p->is_given_figure[target->variable->id] = true;
}

static void visit_statements(Prober *p, Stmt *first);

static void visit(Prober *p, Expr *expr) {
    if (!expr) return;
    if (expr->kind == EXPR_SEQUENCE) visit_statements(p, expr->statements);
    for (size_t i = 0; i < expr->count; i++)
        visit(p, expr->operands[i]);
    if (expr->kind == EXPR_COMPARE)
        probe_comparison(p, expr);
    else if (expr->kind == EXPR_PRIMITIVE)
        probe_primitive(p, expr);
    else if (is_students_number(expr))
        keep_number(&p->probe, number_of(expr));
}

/* An OUTPUT's items are still worked out, since they may call routines. */
static void silence(Prober *p, Stmt *output) {
    const Expr *items = output->value;
    Stmt *last = output;
    for (size_t i = 0; i < items->count; i++) {
        Stmt *next = last->next, *evaluation = i ? ARENA_NEW(p->arena, Stmt) : output;
        last->next = evaluation;
        *evaluation =
            (Stmt){STMT_EVALUATE, output->span, .value = items->operands[i], .next = next};
        last = evaluation;
    }
}

static void visit_statements(Prober *p, Stmt *first) {
    FOR_EACH (statement, first) {
        if (statement->kind == STMT_OUTPUT) silence(p, statement);
        visit(p, statement->target);
        p->target = statement->target ? statement->target->name : NULL;
        if (statement->target) note_assignment(p, statement->target, unconverted(statement->value));
        p->loop = statement->kind == STMT_LOOP ? statement : NULL;
        visit(p, statement->value);
        p->loop = NULL;
        FOR_EACH (arm, statement->arms) {
            visit(p, arm->condition);
            visit_statements(p, arm->body);
        }
        visit_statements(p, statement->body);
        visit_statements(p, statement->advance);
    }
}

static bool same_words(const char *a, const char *b) {
    return a && b && strcasecmp(a, b) == 0;
}

static void find_allowances_for_equal(Prober *p) {
    ProbedTest *tests = p->probe.tests;
    for (size_t i = 0; i < p->probe.test_count; i++) {
        for (size_t j = 0; j < p->probe.test_count; j++) {
            const char **own = p->sides[i], **other = p->sides[j];
            bool is_same = same_words(own[0], other[0]) && same_words(own[1], other[1]);
            bool is_mirror = same_words(own[0], other[1]) && same_words(own[1], other[0]);
            tests[i].allows_for_equal |=
                tests[i].op == tests[j].op ? is_mirror && !tests[i].ranks : is_same || is_mirror;
        }
    }
}

Probe compilation_probe(Compilation *compilation, ProbeSource source) {
    Arena *arena = &compilation->arena;
    Prober *p = ARENA_NEW(arena, Prober);
    p->arena = arena;
    p->source = source;
    p->solution = &compilation->sources[PART_STUDENT];
    p->is_given_figure = ARENA_ARRAY(arena, bool, compilation->checked.program.variable_count + 1);
    p->probe = (Probe){.variables = ARENA_ARRAY(arena, ProbedVariable, PROBE_MAX_VARIABLES),
                       .tests = ARENA_ARRAY(arena, ProbedTest, PROBE_MAX_TESTS),
                       .numbers = ARENA_ARRAY(arena, double, MAX_NUMBERS)};
    p->rankings = find_rankings(compilation->parts[PART_STUDENT].statements);
    FOR_EACH (routine, compilation->checked.program.main)
        if (routine->is_reachable) visit_statements(p, routine->body);
    find_allowances_for_equal(p);
    return p->probe;
}
