// Other times, or more attempts, for one student or one group.
import {getAll, inCourse, send} from '../common/api.js';
import {h} from '../common/dom.js';
import {deadline, nameOf, when} from '../common/format.js';
import {show} from '../common/router.js';
import {action, card, field, nothingYet, select, table} from '../common/widgets.js';
import {byName, getCohort} from './cohort.js';
import {controlsFor} from './forms.js';
import {getProblem, problemFrame} from './problem-frame.js';

/** @param {Pick<Extension, 'student' | 'group'>} extension */
const holderOf = ({student, group}) =>
    student ? inCourse`students/${student}` : inCourse`groups/${group ?? ''}`;

/**
 * @param {string} problem
 * @param {import('./cohort.js').Cohort} cohort
 */
function extensionForm(problem, cohort) {
    const extension = {};
    const control = controlsFor(extension);
    /** @type {[string, string][]} */
    const holders = [['', 'Choose…']];
    for (const group of cohort.groups) {
        holders.push([holderOf({student: null, group}), `Group ${group}`]);
    }
    for (const one of [...cohort.everyone].sort(byName)) {
        holders.push([holderOf({...one, group: null}), nameOf(one)]);
    }
    const holder = select(holders, '');
    holder.required = true;
    const outlet = h('div');
    const submit = action(outlet, async () => {
        if (JSON.stringify(extension) === '{}') throw new Error('Give a time, or extra attempts.');
        await send('PUT', `${holder.value}/extensions/${problem}`, extension);
        await show();
    });
    return h('form', {submit},
        h('div', 'fields', field('For', holder),
            field('Opens', control.time('opens_at')), field('Due', control.time('due_at')),
            field('Closes', control.time('closes_at')),
            field('Extra attempts', control.number('extra_attempts', {step: 1}))),
        h('button', 'primary', 'Give extension'), outlet);
}

/** @type {View} */
export async function extensionsView({names: [id]}) {
    const [problem, cohort] = await Promise.all([getProblem(id), getCohort()]);
    /** @type {Extension[]} */
    const extensions = await getAll(inCourse`problems/${id}/extensions`);
    const outlet = h('div');
    const rows = extensions.map(one => [
        one.student ? cohort.link(one.student, id) : `Group ${one.group}`,
        ...[one.opens_at, one.due_at, one.closes_at].map(time => time ? when(time) : '–'),
        [one.max_attempts, one.extra_attempts && `+${one.extra_attempts}`]
            .filter(Boolean).join(' ') || '–',
        h('button', {click: action(outlet, async () => {
            await send('DELETE', `${holderOf(one)}/extensions/${id}`);
            await show();
        })}, 'Remove'),
    ]);
    return problemFrame(problem, 'Extensions', h('span', 'muted', deadline(problem)),
        h('div', 'card', rows.length
            ? table(['For', 'Opens', 'Due', 'Closes', 'Attempts', ''], rows)
            : nothingYet('Nobody has an extension.'), outlet),
        card('New extension',
            h('p', 'muted', 'It replaces any that they have. Leave empty what does not change.'),
            extensionForm(id, cohort)));
}
