/* Between an input's text and its values, by way of the probe's notes. */
#include "service/grader/search/state.h"

#include <string.h>

/* The notes come from a program, so each is checked. */
static bool keep_notes(Search *s, const Outcome *outcome, Sample *sample) {
    if (outcome->ending != VERDICT_ACCEPTED) return false;
    size_t count = outcome->output.size / sizeof(ProbeNote);
    ProbeNote *notes = ARENA_ARRAY(s->arena, ProbeNote, count + 1);
    if (count) memcpy(notes, outcome->output.data, count * sizeof *notes);
    for (size_t i = 0; i < count; i++)
        if (notes[i].kind > NOTE_TEST ||
            notes[i].subject >=
                (notes[i].kind == NOTE_TEST ? s->probe.test_count : s->probe.variable_count))
            return false;
    sample->notes = notes;
    sample->note_count = count;
    return true;
}

static bool reads_setup(const Search *s, const Sample *sample, size_t variable) {
    return sample->model->scenario.setup.data && s->probe.variables[variable].is_teachers;
}

/* Gives the lines of the files their variables. False if any is left unread. */
static bool assign_file_lines(Sample *sample) {
    FileSet files = sample->model->scenario.files;
    bool is_all_read = true;
    for (size_t file = 0; file < files.count; file++) {
        double digest = probe_digest(files.items[file].name.data, files.items[file].name.size);
        const ProbeNote *note = sample->notes, *end = note + sample->note_count;
        for (Value *value = sample->values; value < sample->values + sample->count; value++) {
            if (value->file != (int)file) continue;
            while (note < end && (note->kind != NOTE_FILE_LINE || note->left != digest))
                note++;
            is_all_read &= note < end;
            if (note < end) value->variable = (int16_t)note++->subject;
        }
    }
    return is_all_read;
}

static bool has_number(const Sample *sample, double number) {
    static const Domain any = {.holds = HOLDS_RECORDS};
    FOR_EACH_VALUE (value, sample) {
        Field fields[MAX_FIELDS];
        for (size_t i = fields_of(&any, value->text, fields); i--;)
            if (fields[i].number == number) return true;
    }
    return false;
}

/* A total may happen to equal an input, but not on every run. */
static void note_worked_out(Search *s, const Sample *sample) {
    for (const ProbeNote *note = sample->notes; note < sample->notes + sample->note_count; note++) {
        if (note->kind != NOTE_TEST || note->is_text) continue;
        const ProbedTest *test = &s->probe.tests[note->subject];
        if (test->has_constant && !test->counts && is_direct(s, test))
            s->tests_worked_out[note->subject] = !has_number(sample, varying_side(test, note));
    }
}

typedef struct {
    Text text, line; /* `line` is what is left of the current one, and is absent between lines. */
    size_t at;
    int previous; /* The variable that took the last value. */
} Stream;

static bool has_only_numbers(Text line) {
    size_t at = 0, count = 0;
    double number;
    for (Text token; (token = take_token(line, &at)).data; count++)
        if (!token_as_number(token, &number)) return false;
    return count > 0;
}

/* As the runtime's INPUT does. Absent at the end. */
static Text take_value(Search *s, Stream *stream, size_t variable) {
    ReadAs as = s->probe.variables[variable].as;
    if (stream->line.data) s->shares_line[stream->previous][variable] = true;
    stream->previous = (int)variable;
    for (;; stream->line = (Text){0}) {
        if (!stream->line.data && !(stream->line = take_line(stream->text, &stream->at)).data)
            return stream->line;
        Text line = stream->line;
        stream->line = (Text){0};
        if (as == READ_AS_LINE || (as == READ_AS_TYPED && !has_only_numbers(line))) return line;
        size_t at = 0;
        Text token = take_token(line, &at), rest = trim((Text){line.data + at, line.size - at});
        if (rest.size) stream->line = rest;
        if (token.data) return token;
    }
}

bool sample_of_case(Search *s, const Case *item, const Outcome *outcome, Sample *sample) {
    const Scenario *scenario = &item->scenario;
    *sample = (Sample){item, .random = scenario->random, .scenario = *scenario};
    if (!keep_notes(s, outcome, sample)) return false;
    Stream streams[] = {{.text = text_without_bom(scenario->input)},
                        {.text = text_without_bom(scenario->setup)}};
    for (const ProbeNote *note = sample->notes; note < sample->notes + sample->note_count; note++) {
        if (note->kind != NOTE_INPUT) continue;
        Text text = take_value(s, &streams[reads_setup(s, sample, note->subject)], note->subject);
        if (!text.data) return false;
        *APPEND(s->arena, sample->values, sample->count) =
            (Value){text, (int16_t)note->subject, NOT_IN_FILE};
    }
    for (size_t file = 0; file < scenario->files.count; file++) {
        Text contents = text_without_bom(scenario->files.items[file].contents), line;
        for (size_t at = 0; sample->count <= MAX_VALUES && (line = take_line(contents, &at)).data;)
            *APPEND(s->arena, sample->values, sample->count) = (Value){line, UNREAD, (int16_t)file};
    }
    if (!sample->values) sample->values = ARENA_NEW(s->arena, Value);
    s->leaves_lines_unread |= !assign_file_lines(sample);
    note_worked_out(s, sample);
    return sample->count <= MAX_VALUES;
}

enum { STANDARD_INPUT = -2, SETUP = -3, SCRIPT = -4 };

static bool is_in_stream(const Search *s, const Sample *sample, const Value *value, int stream) {
    if (value->file != NOT_IN_FILE) return value->file == stream;
    return stream == SCRIPT ||
           stream == (reads_setup(s, sample, (size_t)value->variable) ? SETUP : STANDARD_INPUT);
}

/* `stream` is one of the above, or a file. */
static Text text_of_stream(const Search *s, const Sample *sample, int stream) {
    size_t room = 1;
    for (size_t i = 0; i < sample->count; i++)
        if (is_in_stream(s, sample, &sample->values[i], stream))
            room += sample->values[i].text.size + 2;
    char *text = arena_allocate(s->arena, room), *end = text;
    const Value *previous = NULL;
    for (const Value *value = sample->values; value < sample->values + sample->count; value++) {
        if (!is_in_stream(s, sample, value, stream)) continue;
        if (stream == SCRIPT)
            *end++ = (char)(PROBE_FIRST_TAG + value->variable);
        else if (stream < 0 && previous && s->shares_line[previous->variable][value->variable])
            end[-1] = ' ';
        end = mempcpy(end, value->text.data, value->text.size);
        *end++ = '\n';
        previous = value;
    }
    return (Text){text, (size_t)(end - text)};
}

static Scenario with_files(const Search *s, const Sample *sample) {
    Scenario scenario = sample->model->scenario;
    scenario.random = sample->random;
    if (!scenario.files.count) return scenario;
    NamedFile *files = ARENA_ARRAY(s->arena, NamedFile, scenario.files.count);
    for (size_t i = 0; i < scenario.files.count; i++)
        files[i] = (NamedFile){scenario.files.items[i].name, text_of_stream(s, sample, (int)i)};
    scenario.files.items = files;
    return scenario;
}

Scenario script_of(const Search *s, const Sample *candidate) {
    Scenario scenario = with_files(s, candidate);
    scenario.input = text_of("");
    scenario.setup = text_of_stream(s, candidate, SCRIPT);
    return scenario;
}

bool sample_as_run(Search *s, const Sample *candidate, const Outcome *outcome, Sample *sample) {
    *sample = *candidate;
    if (!keep_notes(s, outcome, sample)) return false;
    const Value *script[2 * MAX_VALUES];
    size_t lines = 0;
    for (size_t i = 0; i < candidate->count && lines < 2 * (size_t)MAX_VALUES; i++)
        if (candidate->values[i].file == NOT_IN_FILE) script[lines++] = &candidate->values[i];
    sample->values = ARENA_ARRAY(s->arena, Value, candidate->count + 1);
    sample->count = 0;
    for (const ProbeNote *note = sample->notes; note < sample->notes + sample->note_count; note++) {
        if (note->kind != NOTE_INPUT) continue;
        if (!(note->left >= 0 && note->left < (double)lines) || sample->count == lines)
            return false;
        sample->values[sample->count++] = *script[(size_t)note->left];
    }
    for (size_t i = 0; i < candidate->count; i++)
        if (candidate->values[i].file != NOT_IN_FILE)
            sample->values[sample->count++] = candidate->values[i];
    if (sample->count > MAX_VALUES || (!assign_file_lines(sample) && !s->leaves_lines_unread))
        return false;
    note_worked_out(s, sample);
    sample->scenario = with_files(s, sample);
    sample->scenario.input = text_of_stream(s, sample, STANDARD_INPUT);
    if (sample->scenario.setup.data) sample->scenario.setup = text_of_stream(s, sample, SETUP);
    return true;
}

Hash hash_of(const Scenario *scenario) {
    Hash hash = hash_text(hash_text(1, scenario->input), scenario->setup);
    for (size_t i = 0; i < scenario->files.count; i++)
        hash = hash_text(hash, scenario->files.items[i].contents);
    for (size_t i = 0; i < scenario->random_count; i++)
        hash = hash_number(hash, (uint64_t)(scenario->random[i] * 1e15));
    return hash;
}
