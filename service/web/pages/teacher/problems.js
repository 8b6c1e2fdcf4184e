// The course's problems, and their packages in and out.
import {download, getAll, inCourse, path, send} from '../common/api.js';
import {fill, h} from '../common/dom.js';
import {deadline, rounded} from '../common/format.js';
import {action, failure, fileButton, heading, notice, nothingYet, table}
    from '../common/widgets.js';
import {idFrom} from './forms.js';

const JSON_TYPE = 'application/json';

/** @returns {Promise<ProblemSummary[]>} */
export const getEveryProblem = () => getAll(inCourse`problems?archived=true`);

/**
 * @param {File} file A package or a problem's JSON, whose name gives the id.
 * @param {ProblemSummary[]} existing
 */
async function importFile(file, existing) {
    const id = idFrom(file.name.replace(/\.[^.]*$/, '')) || 'problem';
    const clash = existing.find(problem => problem.id === id);
    if (clash && !confirm(`Replace “${clash.title}” with ${file.name}?`)) return null;
    try {
        /** @type {Problem} */
        const saved = /\.json$/i.test(file.name)
            ? await send('PUT', inCourse`problems/${id}`, file.slice(0, file.size, JSON_TYPE))
            : await send('PUT', inCourse`problems/${id}/package`, file);
        return [notice('good', `Imported “${saved.title}”.`),
            saved.warnings?.map(warning => notice('warn', warning))];
    } catch (error) {
        return failure(`Could not import ${file.name}: ${error instanceof Error && error.message}`);
    }
}

/** @type {View} */
export async function problemsView() {
    const outlet = h('div');
    const list = h('div', 'card');
    /** @type {ProblemSummary[]} */
    let problems = [];

    /** @param {ProblemSummary} problem */
    async function archive({id, title}) {
        if (!confirm(`Archive “${title}”? Students will no longer see it, and it leaves the `
            + 'gradebook. Its submissions are kept, and saving it again brings it back.')) return;
        await send('DELETE', inCourse`problems/${id}`);
        await refresh();
    }

    /** @param {ProblemSummary} problem */
    const row = problem => [
        h('a', {href: path`#/problems/${problem.id}`}, problem.title),
        rounded(problem.marks ?? problem.max_score),
        problem.archived ? 'Archived' : deadline(problem),
        problem.max_attempts ?? 'Any',
        h('div', 'row end',
            h('a', {class: 'button', href: path`#/problems/${problem.id}/edit`}, 'Edit'),
            h('button',
                {click: action(outlet, () => download(inCourse`problems/${problem.id}/package`))},
                'Export'),
            !problem.archived
                && h('button', {click: action(outlet, () => archive(problem))}, 'Archive')),
    ];

    async function refresh() {
        problems = await getEveryProblem();
        problems.sort((a, b) => Number(a.archived) - Number(b.archived));
        fill(list, problems.length
            ? table(['Problem', 'Marks', 'Deadline', 'Attempts', ''], problems.map(row))
            : nothingYet('There are no problems yet. Write one, or import a package.'));
    }

    /** @param {File[]} files */
    async function importFiles(files) {
        const reports = [];
        for (const file of files) reports.push(await importFile(file, problems));
        await refresh();
        fill(outlet, reports);
    }

    await refresh();
    return {title: 'Problems', body: [
        heading('Problems', fileButton('Import', '.zip,.kpp,.json', outlet, importFiles, true),
            h('a', {class: 'button primary', href: '#/problems/~new'}, 'New problem')),
        outlet, list]};
}
