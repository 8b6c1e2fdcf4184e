// A student's earlier submissions to one problem.
import {getSubmission} from '../common/api.js';
import {h} from '../common/dom.js';
import {outOf, when} from '../common/format.js';
import {markedSource, resultsView} from '../common/results.js';
import {disclosure, nothingYet, verdictBadge} from '../common/widgets.js';

/**
 * @param {SubmissionSummary[]} attempts Newest first.
 * @param {Problem} problem
 * @param {OwnMark} mark
 * @param {(source: string) => void} restore
 */
export function attemptList(attempts, problem, mark, restore) {
    if (!attempts.length) return nothingYet('Everything that you submit is kept here.');
    return h('div', 'cases', attempts.map(attempt => {
        const counts = attempt.id === mark.submission && !mark.overridden;
        const title = [
            h('span', 'grow', when(attempt.submitted_at),
                counts && h('span', 'muted', ' (counts)')),
            h('span', 'mark', outOf(attempt)), verdictBadge(attempt.verdict)];
        return disclosure(title, async () => {
            const submission = await getSubmission(attempt.id);
            return [markedSource(submission),
                h('p', '', h('button', {click: () => restore(submission.source)},
                    'Put this in the editor')),
                resultsView(submission, problem)];
        });
    }));
}
