// The roster, and each student's link.
import {inCourse, send, withQuery} from '../common/api.js';
import {fill, h} from '../common/dom.js';
import {count, nameOf} from '../common/format.js';
import {action, checkbox, disclosure, field, fileButton, heading, menu, notice, nothingYet, table}
    from '../common/widgets.js';
import {byName, getCohort} from './cohort.js';
import {getTokens, newLinks, revoke, staffCard} from './links.js';

/** @param {RosterOutcome} outcome */
const rosterReport = outcome => [
    notice('good', `The roster has ${count(outcome.students, 'student')}: ${outcome.added} added `
        + `and ${outcome.removed} removed. Ids came from the column “${outcome.id_column}”.`),
    outcome.skipped.map(({line, reason}) => notice('warn', `Line ${line} was skipped: ${reason}.`)),
];

/** They cannot be fetched again, so they outlast a look at another view. */
const madeLinks = h('div');

class Roster {
    constructor() {
        this.outlet = h('div');
        this.list = h('div');
        this.chooser = h('span');
        this.idColumn = h('input', {placeholder: 'Found automatically'});
        this.group = '';
        this.enrolled = 0;
    }

    async refresh() {
        const [cohort, tokens] = await Promise.all([getCohort(), getTokens()]);
        const linked = new Set(tokens.map(token => token.student?.toLowerCase()));
        const students = cohort.everyone
            .filter(one => !cohort.group || one.groups.includes(cohort.group)).sort(byName);
        this.group = cohort.group;
        this.enrolled = cohort.everyone.filter(one => one.on_roster).length;
        fill(this.chooser, cohort.chooser);
        fill(this.list, students.length
            ? table(['Student', 'Id', 'Groups', 'Link', ''],
                students.map(one => this.row(one, linked.has(one.student.toLowerCase()))))
            : nothingYet('Upload a CSV file with a row for each student, such as an export from '
                + 'Moodle or Canvas, or your own with the columns student, name, email, group.'));
    }

    /**
     * @param {Student} student
     * @param {boolean} hasLink
     */
    row(student, hasLink) {
        const {outlet} = this;
        return [
            [nameOf(student), !student.on_roster && h('small', '', 'not on the roster')],
            student.student, student.groups.join(', ') || '–', hasLink ? '✓ Made' : 'None yet',
            h('div', 'row end',
                h('button', {click: action(outlet, () => this.relink(student))}, 'New link'),
                h('button', {class: 'danger', click: action(outlet, () => this.erase(student))},
                    'Erase')),
        ];
    }

    /** @param {File} file */
    async upload(file) {
        if (this.enrolled && !confirm(`Replace the whole roster of ${this.enrolled} with `
            + `${file.name}? Anyone left out keeps their work and their link.`)) return;
        const address = withQuery(inCourse`roster`, {id_column: this.idColumn.value.trim()});
        const outcome = await send('PUT', address, file, {'Content-Type': 'text/csv'});
        await this.refresh();
        fill(this.outlet, rosterReport(outcome));
    }

    /** @param {NewToken[]} tokens */
    async showLinks(tokens) {
        const section = newLinks(tokens);
        madeLinks.prepend(section);
        section.focus();
        await this.refresh();
    }

    /** @param {boolean} replace */
    async linkEveryone(replace) {
        const address = withQuery(inCourse`roster/tokens`, {group: this.group});
        const {items} = await send('POST', address, {replace});
        if (!items.length) throw new Error('Upload a roster first.');
        if (replace && !this.group) fill(madeLinks);
        await this.showLinks(items);
    }

    /** @param {Student} student */
    async relink(student) {
        const id = student.student;
        const old =
            (await getTokens()).filter(one => one.student?.toLowerCase() === id.toLowerCase());
        if (old.length && !confirm(`${nameOf(student)}’s old link will stop working.`)) return;
        const made = await send('POST', inCourse`tokens`, {role: 'student', student: id});
        await Promise.all(old.map(revoke));
        await this.showLinks([{...student, token: made.token}]);
    }

    /** @param {Student} student */
    async erase(student) {
        if (!confirm(`Erase ${nameOf(student)}, with all their submissions and marks? This cannot `
            + 'be undone.')) return;
        await send('DELETE', inCourse`students/${student.student}`);
        await this.refresh();
        fill(this.outlet, notice('good', `${nameOf(student)} has been erased.`));
    }
}

/** @type {View} */
export async function studentsView() {
    const roster = new Roster();
    const {outlet} = roster;
    const [staff] = await Promise.all([staffCard(), roster.refresh()]);
    let replace = false;
    const linkEveryone = action(outlet, () => roster.linkEveryone(replace));
    return {title: 'Students', body: [
        heading('Students', roster.chooser,
            fileButton('Upload roster', '.csv,.tsv,.txt', outlet, ([file]) => roster.upload(file)),
            menu('Make links', checkbox('Stop their old links working', false, on => replace = on),
                h('button', {class: 'primary', click: linkEveryone}, 'Make a link for each'))),
        outlet, madeLinks,
        h('div', 'card', roster.list, disclosure('Upload options', () =>
            field('Heading of the column that holds each student’s id', roster.idColumn))),
        staff,
    ]};
}
