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
        has_any_phrase(clause, "sorted,ascending,descending,increasing,decreasing,in "
                               "order,alphabetical order,smallest first,lowest first,fastest "
                               "first,earliest first,shortest first,largest first,highest first");
    hints->says_interval |= has_any_phrase(clause, "start*,begin*,lower") &&
                            has_any_phrase(clause, "end,ends,finish*,upper");
    if (denies(clause) && has_any_phrase(clause, "negative*")) hints->says_negative = false;
}

Hints hints_read(Text statement) {
    Hints hints = {
        statement,

        .says_ties = has_any_phrase(statement, "tie,ties,tied,equal*,the same,duplicate*,a draw"),
        .says_boundary =
            has_any_phrase(statement, "at least,at most,or more,or less,or over,or under,"
                                      "enough,exceed*,than,above,below,inclusive,cover*"),
        .says_others = has_any_phrase(
            statement, "error,invalid,valid,any other,all other,other than,otherwise,anything else,"
                       "unknown,wrong,incorrect,reject*"),
        .says_negative = has_any_phrase(statement, "negative,negatives,below zero,minus") &&
                         !has_any_phrase(statement, "non-negative,not negative,never negative,"
                                                    "no negative*,not be negative"),
        .says_not_zero =
            has_any_phrase(statement, "other than 0,other than zero,non-zero,nonzero,not "
                                      "zero,not 0,never zero,never 0"),
        .says_above_one =
            has_any_phrase(statement, "above 1,greater than 1,more than 1,larger than 1,"
                                      "bigger than 1,at least 2,2 or more,greater than one"),
        .says_digits = has_any_phrase(statement, "digit,digits"),
        .says_clock = has_any_phrase(statement, "clock,24-hour,hh,mm,minute at,time of day"),
        .says_date = has_any_phrase(statement, "date,dates"),
        .says_either_case = has_any_phrase(
            statement,
            "lower case,lowercase,lower-case,either case,any case,small letter*,the case"),
        .says_spaces =
            has_any_phrase(statement, "or more spaces,extra space*,several spaces,than one "
                                      "space,multiple spaces,double space*"),
        .picks_one =
            !statement.size ||
            has_any_phrase(
                statement,
                "larger,bigger,greater,higher,smaller,lower,older,younger,cheaper,faster,"
                "longer,shorter,better,heavier,taller,earlier,later,largest,biggest,greatest,"
                "highest,smallest,lowest,most,best,win*,won,which is,which one,which of,order"),
        .says_well_formed =
            has_any_phrase(statement,
                           "correctly written,correctly formed,well formed,well-formed,real "
                           "game,always valid,a valid,properly") &&
            !has_any_phrase(statement, "invalid,not valid,whether,if it is"),
        .says_invalid = has_any_phrase(statement, "invalid,not valid"),
        .says_checks = has_any_phrase(
            statement,
            "error,invalid,valid*,reject*,either order,swap*,until,again,re-enter*,range,"
            "outside,any other,anything else,check*"),
        .says_checks_text = has_any_phrase(
            statement,
            "invalid,not valid,error,reject*,any other,all other,anything else,ignore*,unchanged"),
        .says_same_length = has_any_phrase(statement, "same length,equal length,same number of"),
        .says_punctuation = has_any_phrase(statement, "punctuation") &&
                            !has_any_phrase(statement, "no punctuation,without punctuation"),
        .says_until = has_any_phrase(statement, "until"),
        .says_place = has_any_phrase(statement, "second,third,runner*,position*,rank*,mode"),
    };
    Text clause;
    for (size_t at = 0; (clause = take_clause(statement, &at)).data;)
        read_clause(&hints, clause);
    hints.says_checks_text |= statement.data && text_contains(statement, text_of("Not "));
    hints.has_other_rules |= hints.says_well_formed;
    if (has_any_phrase(statement, "may have the same,may be the same,may be repeated,may "
                                  "repeat,can be the same,more than once in"))
        hints.says_distinct = false;
    hints.rules_out_ties =
        hints.says_distinct ||
        has_any_phrase(statement, "no tie*,never a tie,not be a tie,never tie*,not "
                                  "tie*,no draw*,never the same,not be the same");
    hints.says_positive = has_any_phrase(
        statement, "positive,above 0,greater than 0,more than 0,more than zero,greater "
                   "than zero,above zero,at least 1,1 or more");
    hints.allows_zero |=
        !hints.says_positive && !hints.says_not_zero &&
        has_any_phrase(statement, "integer*,points,score*,mark,marks,goal*,temperature*");
    return hints;
}

bool hints_name(const Hints *hints, Text word) {
    return has_phrase(hints->text, word);
}
