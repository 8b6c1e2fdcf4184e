// Trying a program without submitting it.
import {send} from '../common/api.js';
import {filePanes} from '../common/comparison.js';
import {announce, fill, h} from '../common/dom.js';
import {verdicts} from '../common/format.js';
import {diagnosticList, outcomeView} from '../common/results.js';
import {badge, codeArea, field, nothingYet, select} from '../common/widgets.js';

/**
 * @param {Run} run
 * @param {boolean} judged Whether there was an expected output.
 */
function lookOf(run, judged) {
    if (run.verdict !== 'accepted') return verdicts[run.verdict];
    return judged
        ? {...verdicts.accepted, label: 'Matches the example'}
        : {label: 'Finished', sign: '■', tone: 'plain'};
}

/**
 * @param {Problem} problem
 * @param {import('../common/editor.js').Editor} editor
 */
export function runPanel(problem, editor) {
    const examples = problem.cases.filter(one => !one.hidden);
    /** @type {Case | undefined} */
    let example = examples[0];
    const input = codeArea(4);
    const output = h('div', 'run-output',
        nothingYet('Press Run to try your program. Runs are not marked.'));
    const reset = () => input.value = example?.stdin ?? '';
    const chooser = select(examples.map((one, at) => [String(at), one.name ?? '']), '0', at => {
        example = examples[Number(at)];
        reset();
    });
    reset();

    async function run() {
        const {source} = editor;
        const {name, stdin = '', setup, files, random, seed, today} = example ?? {};
        const judged = Boolean(name) && input.value === stdin.replace(/\r\n?/g, '\n');
        // Input of the student's own still comes with the example's files and given data.
        const own = {stdin: input.value, setup, files, random, seed, today};
        const given = judged ? {case: name} : own;
        /** @type {Run} */
        const result = await send('POST', 'api/v1/run', {problem: problem.id, source, ...given});
        const goTo = editor.goTo.bind(editor);
        const look = lookOf(result, judged);
        const written =
            Object.entries(result.files).filter(([file, text]) => files?.[file] !== text);
        fill(output, h('p', '', badge(look)),
            diagnosticList(result.diagnostics.filter(one => one.severity === 'error'), goTo),
            result.verdict !== 'compile_error' && [
                outcomeView(result, {stated: judged ? example : undefined, goTo}),
                h('div', 'panes', filePanes('Written to', Object.fromEntries(written))),
            ]);
        const failed = source === editor.source && result.verdict !== 'accepted';
        editor.markFatal(failed ? result.fatal : null);
        announce(`The run has ended: ${look.label}`);
    }

    const element = h('div', 'run',
        h('div', '', examples.length > 1 && field('Example', chooser),
            field('Input', input, 'One value on each line. Change it to try your own.')),
        output);
    return {element, output, run};
}
