/* What a statement's words suggest about the inputs. They only ever tip a guess. */
#include "service/grader/search/state.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool is_word_byte(Text text, size_t at) {
    return at < text.size && isalnum((unsigned char)text.data[at]);
}

static bool has_phrase(Text text, Text phrase) {
    bool is_stem = phrase.size > 1 && phrase.data[phrase.size - 1] == '*';
    size_t size = phrase.size - is_stem;
    for (size_t at = 0; size && at + size <= text.size; at++) {
        size_t same = 0;
        while (same < size && (phrase.data[same] == ' ' ? is_whitespace(text.data[at + same])
                                                        : strncasecmp(text.data + at + same,
                                                                      phrase.data + same, 1) == 0))
            same++;
        if (same == size && !(at && is_word_byte(text, at - 1)) &&
            (is_stem || !is_word_byte(text, at + size)))
            return true;
    }
    return false;
}

bool has_any_phrase(Text text, const char *phrases) {
    for (size_t size; *phrases; phrases += size + (phrases[size] != 0)) {
        size = strcspn(phrases, ",");
        if (has_phrase(text, (Text){phrases, size})) return true;
    }
    return false;
}

Text take_clause(Text statement, size_t *at) {
    size_t start = *at, end = statement.size;
    Text word = statement.data ? take_token(statement, at) : statement;
    if (!word.data) return word;
    for (; word.data; word = take_token(statement, at)) {
        if (end == statement.size && has_any_phrase(word, "output*")) end = *at - word.size;
        if (word.data[word.size - 1] == '.') break;
    }
    return (Text){statement.data + start, (end < *at ? end : *at) - start};
}

static bool denies(Text clause) {
    return has_any_phrase(clause, "no,not,none,non,never,cannot") && !has_any_phrase(clause, "if");
}

/* Names are taken to differ in any event, so a sentence about them says nothing more. */
static bool rules_out_repeats(Text clause) {
    if (has_any_phrase(clause, "names are,same name,different name*,unique name*")) return false;
    return has_any_phrase(
               clause, "differ,different,distinct,unique,no two,not equal,unequal,never equal") ||
           (denies(clause) && has_any_phrase(clause, "twice,repeat*,duplicate*,more than once"));
}

static void read_clause(Hints *hints, Text clause) {
    hints->allows_zero |=
        has_any_phrase(
            clause, "may be 0,can be 0,may be zero,can be zero,0 or more,zero or more,may have") &&
        has_any_phrase(clause, "0,zero");
    bool is_understood =
        rules_out_repeats(clause) ||
        has_any_phrase(clause,
                       "if,with no,names are,negative*,space*,leading,punctuation,more than");
    hints->has_other_rules |=
        !is_understood &&
        has_any_phrase(clause, "no,none,nobody,never,neither,cannot,always,a real");
    hints->says_distinct |= rules_out_repeats(clause);
    hints->says_sorted |=
        has_any_phrase(clause, "sorted,ascending,descending,increasing,decreasing") ||
        has_any_phrase(clause, "in order,alphabetical order,largest first,highest first") ||
        has_any_phrase(clause,
                       "smallest first,lowest first,fastest first,earliest first,shortest first");
    hints->says_interval |= has_any_phrase(clause, "start*,begin*,lower") &&
                            has_any_phrase(clause, "end,ends,finish*,upper");
    if (denies(clause) && has_any_phrase(clause, "negative*")) hints->says_negative = false;
}

Hints hints_read(Text statement) {
    Hints hints = {
        statement,
#define HINT(name, phrases, exceptions) \
    .name = has_any_phrase(statement, phrases) && !has_any_phrase(statement, exceptions),
#include "service/grader/search/hints.def"
#undef HINT
    };
    Text clause;
    for (size_t at = 0; (clause = take_clause(statement, &at)).data;)
        read_clause(&hints, clause);
    hints.picks_one |= !statement.size;
    hints.says_backwards |= !statement.size;
    /* With a capital it is a message, such as "Not hex". */
    hints.says_checks_text |= statement.data && text_contains(statement, text_of("Not "));
    hints.has_other_rules |= hints.says_well_formed;
    hints.says_distinct &= !hints.allows_repeats;
    hints.rules_out_ties |= hints.says_distinct;
    hints.allows_zero |=
        hints.names_what_may_be_zero && !hints.says_positive && !hints.says_not_zero;
    return hints;
}

bool hints_name(const Hints *hints, Text word) {
    return has_phrase(hints->text, word);
}
