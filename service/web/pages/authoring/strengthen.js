// Within the problem editor: the slips that the cases would miss, and cases to add for them.
import {textPane} from '../common/comparison.js';
import {announce, fill, h} from '../common/dom.js';
import {count} from '../common/format.js';
import {inputPanes} from '../common/results.js';
import {action, card, disclosure, field, notice} from '../common/widgets.js';
import {controlsFor} from '../teacher/forms.js';

const SLIPS_SHOWN = 3;

/** @param {Suggestion} suggestion */
function reasons({catches, students}) {
    const more = catches.length - SLIPS_SHOWN;
    return [
        students > 0 && h('p', '', h('b', '', count(students, 'student')),
            ` who passed every case ${students === 1 ? 'differs' : 'differ'} from your solution `
            + 'on this input.'),
        catches.length > 0 && h('p', '',
            `Nothing notices if ${catches.slice(0, SLIPS_SHOWN).join(', or if ')}`,
            more > 0 && ` (and ${count(more, 'more slip')})`, '. This input would.'),
    ];
}

/**
 * @param {Suggestion} suggestion
 * @param {(one: Case) => string} addCase Gives the name of the new case.
 */
function suggestionView(suggestion, addCase) {
    const add = () => {
        if (!button.isConnected) return;
        const added = h('p', {class: 'muted', tabindex: -1},
            `✓ Added as “${addCase(structuredClone(suggestion.case))}”. It counts once you save.`);
        button.replaceWith(added);
        added.focus();
    };
    const button = h('button', {type: 'button', class: 'add-case', click: add}, 'Add this case');
    return h('div', 'missing-case', reasons(suggestion),
        h('div', 'panes', inputPanes(suggestion.case),
            suggestion.stdout && textPane('Your solution prints', suggestion.stdout)),
        h('div', 'row', button));
}

/** @param {Strengthening} report */
function summaryOf({mutants, caught, suggestions}) {
    // The others are situations, which are not counted among the mutants.
    const shown = suggestions.flatMap(one => one.catches).filter(slip => slip.startsWith('line '));
    const unshown = mutants - caught - shown.length;
    return [
        `The cases catch ${caught} of ${count(mutants, 'slip')} made in your solution.`,
        unshown > 0 && `No input was found that shows ${suggestions.length ? unshown : 'any'} of `
            + 'the rest, which may do no harm.',
        suggestions.length ? 'Add only the inputs that your question allows.'
            : 'There is no case to suggest.',
    ].filter(Boolean).join(' ');
}

/**
 * @param {Problem} problem
 * @param {() => Promise<Strengthening>} ask
 * @param {(one: Case) => string} addCase
 */
export function strengthenCard(problem, ask, addCase) {
    const control = controlsFor(problem);
    const outlet = h('div');
    const find = action(outlet, async () => {
        const report = await ask();
        const views = report.suggestions.map(one => suggestionView(one, addCase));
        fill(outlet, notice(views.length ? 'warn' : 'good', summaryOf(report)), views);
        announce(summaryOf(report));
    });
    const allowed = () => field('Inputs that the question allows',
        control.lines('allowed_inputs', 3),
        'One rule a line, with the names in your solution. Such as “Mark: 0 TO 100, -1”, '
        + '“Size: S, M, L”, “Score: different” or “Low < High”. Empty: it is worked out.');
    return card('Missing cases',
        h('p', 'muted', 'Makes students’ usual slips in your solution, and finds inputs for those '
            + 'that no case would notice. It also tries the answers that have passed so far.'),
        h('p', '', h('button', {id: 'strengthen', type: 'button', click: find},
            'Find missing cases')),
        outlet,
        control.flag('counterexamples',
            'Show a student who passes the visible cases an input on which they are wrong'),
        disclosure('Say which inputs are allowed', allowed, Boolean(problem.allowed_inputs)));
}
