// The problems that are open to a student, with their marks and deadlines.
import {getAll, getMarks, inCourse, path} from '../common/api.js';
import {h} from '../common/dom.js';
import {count, deadline, hasPassed, outOf, progressOf} from '../common/format.js';
import {session} from '../common/session.js';
import {badge, heading, nothingYet} from '../common/widgets.js';
import {loadDraft} from './draft.js';

/** @param {OwnMark} mark */
export function termsOf(mark) {
    return [
        deadline(mark),
        mark.attempts_left !== null && `${count(mark.attempts_left, 'attempt')} left`,
        mark.late && (mark.penalty_percent ? `Late: ${mark.penalty_percent}% off` : 'Late'),
    ].filter(Boolean).join(' · ');
}

/**
 * @param {ProblemSummary} problem
 * @param {OwnMark} mark
 */
function problemCard(problem, mark) {
    const untouched = mark.score === null && !mark.attempts;
    const look = untouched && loadDraft(problem.id)
        ? {label: 'Started', sign: '✎', tone: 'plain'}
        : progressOf(mark);
    return h('li', '', h('a', {class: 'card problem', href: path`#/problems/${problem.id}`},
        h('h2', '', problem.title),
        h('p', 'muted', termsOf(mark), mark.comment && ' · Your teacher left a comment'),
        h('p', 'row', badge(look), h('b', 'mark', outOf(mark)))));
}

/**
 * The nearest deadline first, and closed problems last.
 * @param {Terms} terms
 */
function urgency({due_at: due, closes_at: closes}) {
    return hasPassed(closes) ? 'z' : due ?? closes ?? 'y';
}

/** @type {View} */
export async function problemList() {
    /** @type {[ProblemSummary[], Marks]} */
    const [all, marks] = await Promise.all([getAll(inCourse`problems`), getMarks(session.student)]);
    const problems = all.filter(({id}) => id in marks.problems)
        .sort((a, b) => urgency(a).localeCompare(urgency(b)));
    const most = Object.values(marks.problems).reduce((sum, mark) => sum + mark.max_score, 0);
    const title = 'Your problems';
    if (!problems.length) {
        return {title, body: [heading(title), nothingYet('Nothing has been set yet.')]};
    }
    return {title, body: h('div', 'narrow',
        heading(title,
            h('progress', {value: marks.total, max: most, 'aria-label': 'Your marks'}),
            h('b', '', `${outOf({score: marks.total, max_score: most})} marks`)),
        h('ul', 'problems', problems.map(one => problemCard(one, marks.problems[one.id]))))};
}
