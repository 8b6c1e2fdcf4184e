/* OUTPUT, and which of its lines were prompts. */
#include "compiler/runtime/process/process.h"
#include "compiler/runtime/values/errors.h"
#include "compiler/runtime/values/printing.h"

#include <unistd.h>

static char buffered[32 * 1024];
static RtStream output = {STDOUT_FILENO, 0, sizeof buffered, buffered};
static int64_t written;
static RtPrompt *prompts;
static bool in_prompt;

void rt_output_flush(void) {
    rt_stream_flush(&output);
}

int64_t rt_output_size(void) {
    return written;
}

void rt_out_of_output(void) {
    rt_explain("The program wrote far more than expected. Is there a loop that never ends?");
    rt_stop(RT_OUT_OF_OUTPUT, "Output limit exceeded");
}

static void write_output(RtPrinter *printer, const char *bytes, size_t size) {
    (void)printer;
    size_t room = (size_t)(rt_start.limits.output_limit - written);
    size_t allowed = size < room ? size : room;
    rt_stream_write(&output, bytes, allowed);
    written += (int64_t)allowed;
    if (allowed < size) rt_out_of_output();
}

void rt_write(RtLine line, RtWord value, const RtType *type) {
    rt.line = line;
    int64_t before = written;
    rt_print(&(RtPrinter){.write = write_output}, value, type);
    rt_charge((size_t)(written - before));
}

void rt_write_line(RtLine line, RtWord value, const RtType *type) {
    rt_write(line, value, type);
    write_output(NULL, "\n", 1);
    if (!in_prompt) return;
    RtPrompt *prompt = &prompts[rt_report.prompt_count++];
    prompt->size = written - prompt->offset;
    in_prompt = false;
}

void rt_begin_prompt(void) {
    if (!(rt_start.limits.flags & RT_RECORD_PROMPTS) || rt_report.prompt_count == RT_MAX_PROMPTS)
        return;
    if (!prompts) prompts = rt_map(RT_MAX_PROMPTS * sizeof *prompts);
    if (!prompts) rt_fault("cannot list the prompts");
    prompts[rt_report.prompt_count].offset = written;
    in_prompt = true;
}

void rt_output_report_prompts(RtStream *report) {
    rt_stream_write(report, prompts, (size_t)rt_report.prompt_count * sizeof *prompts);
}
