// One problem: the question, the editor, and what became of runs and submissions.
import {get, getAll, getMarks, getSubmission, inCourse, withQuery} from '../common/api.js';
import {announce, fill, h} from '../common/dom.js';
import {Editor} from '../common/editor.js';
import {outOf, progressOf} from '../common/format.js';
import {fatalOf, resultsView, summaryOf} from '../common/results.js';
import {session} from '../common/session.js';
import {action, backLink, badge, notice, nothingYet, tabs} from '../common/widgets.js';
import {attemptList} from './attempts.js';
import {loadDraft, saveDraft} from './draft.js';
import {liveCheck} from './live-check.js';
import {termsOf} from './problem-list.js';
import {question} from './question.js';
import {runPanel} from './run-panel.js';
import {awaitVerdict, submit} from './submitting.js';

const NEWS_PIXELS = 280;
const MARGIN_PIXELS = 16;

/** @typedef {{mark: OwnMark, attempts: SubmissionSummary[]}} Standing */

/**
 * @param {string} problem
 * @returns {Promise<Standing>}
 */
async function getStanding(problem) {
    const [marks, attempts] = await Promise.all([
        getMarks(session.student), getAll(withQuery(inCourse`submissions`, {problem}))]);
    return {mark: marks.problems[problem], attempts};
}

class Workspace {
    /**
     * @param {Problem} problem
     * @param {Standing} standing
     * @param {Submission | undefined} latest
     * @param {AbortSignal} signal
     */
    constructor(problem, standing, latest, signal) {
        this.problem = problem;
        this.standing = standing;
        this.signal = signal;
        this.shownId = 0;
        this.header = h('div', 'standing');
        this.comment = h('div');
        this.saved = h('span', 'muted grow saved');
        this.messages = h('div');
        this.results = h('div', '', nothingYet('Press Submit to have your program marked.'));
        this.attempts = h('div');

        const draft = loadDraft(problem.id);
        const source = draft?.source ?? latest?.source ?? problem.starter ?? '';
        this.editor = new Editor('Your program', source, () => this.keepDraft());
        this.runner = runPanel(problem, this.editor);
        this.tabs =
            tabs({Try: this.runner.element, Results: this.results, Attempts: this.attempts});
        this.showStanding();
        if (!latest) return;
        this.follow(latest);
        if (draft && draft.after < latest.id && draft.source !== latest.source) {
            fill(this.messages, notice('warn', 'You have submitted from somewhere else since this '
                + 'draft was written. That program is under Attempts.'));
        }
    }

    /** @param {number} [latestId] */
    keepDraft(latestId = Math.max(this.shownId, this.standing.attempts[0]?.id ?? 0)) {
        const kept = saveDraft(this.problem.id, this.editor.source, latestId);
        fill(this.saved, kept ? 'Draft saved on this device' : 'This browser cannot keep a draft');
    }

    /** @param {string} source */
    restore(source) {
        this.editor.replace(source);
        this.editor.goTo(1);
        fill(this.messages, notice('plain', 'The editor’s text was replaced. ',
            h('button', {class: 'link', click: () => {
                this.editor.view.undo();
                this.editor.view.focus();
                fill(this.messages);
            }}, 'Undo')));
    }

    showStanding() {
        const {mark, attempts} = this.standing;
        fill(this.header, h('span', 'muted', termsOf(mark)), badge(progressOf(mark)),
            h('b', 'mark', outOf(mark)));
        fill(this.comment, mark.overridden && notice('plain',
            h('b', '', 'Your teacher set this mark. '), h('span', 'verbatim', mark.comment)));
        fill(this.attempts, attemptList(attempts, this.problem, mark, text => this.restore(text)));
    }

    /** @param {Submission} submission */
    showResults(submission) {
        const {editor} = this;
        const current = submission.source === editor.source;
        fill(this.results,
            resultsView(submission, this.problem, current ? editor.goTo.bind(editor) : undefined));
        if (current) editor.markFatal(fatalOf(submission));
    }

    async refreshStanding() {
        this.standing = await getStanding(this.problem.id).catch(() => this.standing);
        this.showStanding();
    }

    /**
     * Shows a submission now, and again when it has a verdict.
     * @param {Submission} submission
     */
    async follow(submission) {
        this.shownId = submission.id;
        this.showResults(submission);
        if (submission.verdict) return;
        const graded = await awaitVerdict(submission, this.signal);
        if (this.signal.aborted) return;
        if (this.shownId === graded.id) {
            this.showResults(graded);
            announce(summaryOf(graded));
        }
        await this.refreshStanding();
    }

    /**
     * Scrolls no further than shows the start of the news, so that the program stays in sight.
     * @param {string} tab
     * @param {HTMLElement} news
     */
    reveal(tab, news) {
        this.tabs.choose(tab);
        const {top, height} = news.getBoundingClientRect();
        scrollBy(0, Math.max(0, top + Math.min(height, NEWS_PIXELS) + MARGIN_PIXELS - innerHeight));
    }

    async run() {
        await this.runner.run();
        this.reveal('Try', this.runner.output);
    }

    async submit() {
        const {source} = this.editor;
        if (!source.trim()) throw new Error('Write your program before you submit it.');
        const isLast = this.standing.mark.attempts_left === 1;
        if (isLast && !confirm('This is your last attempt. Submit it?')) return;
        const submission = await submit(this.problem.id, source);
        this.keepDraft(submission.id);
        this.follow(submission);
        this.reveal('Results', this.results);
        announce(summaryOf(submission));
        await this.refreshStanding();
    }

    bench() {
        const {editor, messages, problem} = this;
        const run = h('button',
            {title: 'Ctrl+Enter', click: action(messages, () => this.run())}, 'Run');
        const keydown = (/** @type {KeyboardEvent} */ event) => {
            if (!(event.ctrlKey || event.metaKey) || event.key !== 'Enter') return;
            event.preventDefault();
            run.click();
        };
        return h('div', {class: 'bench', keydown},
            h('section', {class: 'card flush', 'aria-label': 'Your program'},
                editor.element,
                h('div', 'toolbar',
                    h('button', {title: 'Or type <-', click: () => editor.type('←')}, 'Insert ←'),
                    problem.starter && h('button',
                        {click: () => this.restore(problem.starter ?? '')}, 'Start again'),
                    this.saved, run,
                    h('button', {class: 'primary', click: action(messages, () => this.submit())},
                        'Submit')),
                liveCheck(editor, problem.id, this.signal)),
            messages,
            h('section', {class: 'card flush', 'aria-label': 'Outcome'}, this.tabs.element));
    }
}

/** @type {View} */
export async function workspace({names: [id], signal}) {
    /** @type {[Problem, {html: string}, Standing]} */
    const [problem, {html}, standing] = await Promise.all([
        get(inCourse`problems/${id}`), get(inCourse`problems/${id}/statement`), getStanding(id)]);
    const latest = standing.attempts[0] && await getSubmission(standing.attempts[0].id);
    const space = new Workspace(problem, standing, latest, signal);
    return {title: problem.title, body: [
        backLink('All problems', '#/'),
        h('div', 'heading', h('h1', '', problem.title), space.header),
        space.comment,
        h('div', 'workspace', question(problem, html), space.bench()),
    ]};
}
