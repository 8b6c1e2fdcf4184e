// Writing a problem, trying its solution, and saving it.
import {inCourse, path, send, withQuery} from '../common/api.js';
import {textPane} from '../common/comparison.js';
import {fill, h} from '../common/dom.js';
import {count} from '../common/format.js';
import {statement} from '../common/listing.js';
import {show} from '../common/router.js';
import {session} from '../common/session.js';
import {inTab} from '../common/storage.js';
import {action, backLink, card, disclosure, failure, field, heading, notice}
    from '../common/widgets.js';
import {CaseEditor} from './case-editor.js';
import {bound, controlsFor, idFrom, idInput} from './forms.js';
import {getProblem, problemFrame} from './problem-frame.js';
import {settings, usedSettings} from './problem-settings.js';
import {getEveryProblem} from './problems.js';

const PREVIEW_QUIET_MS = 400;

const blankProblem = () => ({
    counts: 'best',
    checker: {mode: 'lines'},
    limits: {},
    rules: {require: [], forbid: []},
    cases: [{name: 'Example', hidden: false}],
});

/** What the last save had to say, for the view that follows it. */
let afterSaving = /** @type {Child} */ (null);

/** @param {Problem} problem */
const asSent = problem =>
    ({...problem, derived: undefined, checker: usedSettings(problem.checker)});

/** @param {Problem} problem */
function statementEditor(problem) {
    const preview = h('div', 'preview');
    let timer = 0;
    async function render() {
        const markdown = problem.statement ?? '';
        const reply = markdown && await send('POST', 'api/v1/markdown', {markdown}).catch(failure);
        if (markdown !== (problem.statement ?? '')) return;
        fill(preview, reply.html === undefined ? reply : statement(reply.html));
    }
    const text = bound(h('textarea', {rows: 10}), problem.statement, value => {
        problem.statement = value || null;
        clearTimeout(timer);
        timer = setTimeout(render, PREVIEW_QUIET_MS);
    });
    render();
    return h('div', 'fields wide',
        field('Statement', text, 'Markdown: **bold**, `code`, lists and tables.'),
        h('div', 'field', h('b', '', 'As students will see it'), preview));
}

/**
 * @param {Problem} problem
 * @param {boolean} isNew
 */
function titleFields(problem, isNew) {
    const title = controlsFor(problem).text('title', {required: true});
    if (!isNew) return field('Title', title);
    let chosen = Boolean(problem.id);
    const id = bound(idInput(), problem.id, text => {
        problem.id = text;
        chosen = Boolean(text);
    });
    title.addEventListener('input', () => {
        if (!chosen) problem.id = id.value = idFrom(title.value);
    });
    return h('div', 'fields wide', field('Title', title),
        field('Id', id, 'Used in links and spreadsheets. It cannot be changed later.'));
}

/**
 * @param {Problem} problem
 * @param {Trial} trial
 */
function trialReport({solution, cases}, {derived, warnings}) {
    const outputs = Object.entries(derived);
    return [
        solution
            ? notice('good', `✓ The solution passes ${count(cases.length, 'case')}.`)
            : notice('warn', 'The problem is valid, but has no solution to try.'),
        warnings.map(warning => notice('warn', warning)),
        outputs.length > 0 && disclosure('What students will be expected to output',
            () => h('div', 'panes', outputs.map(([name, one]) => textPane(name, one.stdout ?? ''))),
            true),
    ];
}

/**
 * PUT replaces whatever is there, so first see that nobody's work would be lost.
 * @param {Problem} problem
 * @param {boolean} isNew
 */
async function maySave(problem, isNew) {
    const stored = (await getEveryProblem()).find(({id}) => id === problem.id);
    if (isNew && stored) throw new Error(`“${stored.title}” already has the id ${problem.id}.`);
    return !stored || stored.version === problem.version
        || confirm('This problem was saved elsewhere after you began. Replace that version?');
}

/**
 * @param {Problem} saved
 * @param {boolean} isNew
 */
const savedReport = (saved, isNew) => [
    notice('good', `✓ Saved as version ${saved.version}. `, !isNew && [
        'Earlier submissions keep their results until you ',
        h('a', {href: withQuery('#/regrade', {problem: saved.id})}, 'regrade'), '.']),
    saved.warnings?.map(warning => notice('warn', warning)),
];

/** @type {View} */
export async function editorView({names: [id], signal}) {
    const isNew = !id;
    const stored = isNew ? null : await getProblem(id);
    const draftKey = path`problem/${session.course}/${id ?? ''}`;
    const draft = inTab.get(draftKey);
    /** @type {Problem} */
    const problem = draft ? JSON.parse(draft) : {...stored ?? blankProblem()};
    const cases = new CaseEditor(problem);
    const outlet = h('div', 'outcome', afterSaving);
    const state = h('span', 'muted grow', draft && 'Not saved yet');
    afterSaving = null;

    let unsaved = Boolean(draft);
    addEventListener('beforeunload', event => unsaved && event.preventDefault(), {signal});
    function keepDraft() {
        unsaved = true;
        inTab.set(draftKey, JSON.stringify(problem));
        fill(state, 'Not saved yet');
    }
    function dropDraft() {
        unsaved = false;
        inTab.set(draftKey, null);
    }

    const tryIt = action(outlet, async () => {
        /** @type {Trial} */
        const trial =
            await send('POST', inCourse`drafts`, {...asSent(problem), title: problem.title ?? '?'});
        cases.showDerived(trial.derived);
        fill(outlet, trialReport(problem, trial));
    });
    const submit = action(outlet, async () => {
        if (!await maySave(problem, isNew)) return;
        /** @type {Problem} */
        const saved = await send('PUT', inCourse`problems/${problem.id}`, asSent(problem));
        dropDraft();
        if (signal.aborted) return;
        afterSaving = savedReport(saved, isNew);
        history.replaceState(null, '', path`#/problems/${saved.id}/edit`);
        await show();
    });
    const discard = () => {
        if (!confirm('Discard your changes?')) return;
        dropDraft();
        show();
    };

    const form = h('form', {class: 'problem-form', submit, input: keepDraft, change: keepDraft},
        draft && notice('warn', 'Your unsaved changes have been restored. ',
            h('button', {type: 'button', class: 'link', click: discard}, 'Discard them')),
        card('Question', titleFields(problem, isNew), statementEditor(problem)),
        h('div', 'card', controlsFor(problem).program('solution', 'Solution',
            'Students never see it. It gives the output of any case that expects nothing.')),
        card('Cases', cases.element),
        card('Settings', settings(problem)),
        h('div', 'card save-bar', outlet, h('div', 'row', state,
            h('button', {id: 'try', type: 'button', click: tryIt}, 'Try the solution'),
            h('button', {id: 'save', class: 'primary'}, 'Save'))));
    form.addEventListener('keydown', ignoreEnterInBox);
    form.addEventListener('invalid', ({target}) => reveal(/** @type {Element} */ (target)), true);

    if (stored) return problemFrame(stored, 'Edit', null, form);
    return {title: 'New problem',
        body: [backLink('Problems', '#/problems'), heading('New problem'), form]};
}

/**
 * It would publish a half-written problem.
 * @param {KeyboardEvent} event
 */
function ignoreEnterInBox(event) {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

/**
 * The browser cannot complain about a control in a closed section.
 * @param {Element} control
 */
function reveal(control) {
    const section = control.parentElement?.closest('details');
    if (!section) return;
    section.open = true;
    reveal(section);
}
