// Personal links. The server keeps only a hash of each, so one can be shown only when it is made.
import {getAll, inCourse, send} from '../common/api.js';
import {fill, h, saveFile} from '../common/dom.js';
import {nameOf, when} from '../common/format.js';
import {linkFor, session} from '../common/session.js';
import {action, card, notice, table} from '../common/widgets.js';

/**
 * A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first.
 * @param {string | null | undefined} text
 */
const csvCell = text =>
    `"${(text ?? '').replace(/^\s*[=+\-@]|^[\t\r]/, "'$&").replaceAll('"', '""')}"`;

/** @param {NewToken[]} tokens */
function saveAsCsv(tokens) {
    const rows = tokens.map(one => [one.student, one.name, one.email, linkFor(one.token)]);
    const lines = [['student', 'name', 'email', 'link'], ...rows]
        .map(row => `${row.map(csvCell).join(',')}\r\n`);
    saveFile(`${session.course}-links.csv`, new Blob(['\ufeff', ...lines], {type: 'text/csv'}));
}

/** @param {string} text */
function copyable(text) {
    const box =
        h('input', {'class': 'code', 'readonly': true, 'value': text, 'aria-label': 'Link'});
    box.addEventListener('focus', () => box.select());
    const button = h('button', '', 'Copy');
    button.addEventListener('click', () => {
        box.select();
        // Unlike navigator.clipboard, this also works on a school's plain HTTP.
        if (document.execCommand('copy')) fill(button, 'Copied');
    });
    return h('div', 'copyable', box, button);
}

/** @param {NewToken[]} tokens */
export function newLinks(tokens) {
    const rows = tokens.map(one => [nameOf(one), copyable(linkFor(one.token))]);
    const section = h('section', {class: 'card', tabindex: -1});
    return fill(section, h('h2', '', 'New links'),
        notice('warn', 'Save or send these now: they cannot be shown again. Anyone who has a link '
            + 'can act as that student.'),
        h('p', 'row',
            h('button', {class: 'primary', click: () => saveAsCsv(tokens)},
                'Download for a mail merge'),
            h('button', {click: () => section.remove()}, 'I have saved them')),
        table(['Student', 'Link'], rows));
}

/** @returns {Promise<Token[]>} */
export const getTokens = () => getAll(inCourse`tokens`);

/** @param {Token} token */
export const revoke = token => send('DELETE', inCourse`tokens/${token.id}`);

/** Links for other teachers, and tokens for a course site or Moodle. */
export async function staffCard() {
    const [outlet, list] = [h('div'), h('div')];

    async function refresh() {
        const tokens = (await getTokens()).filter(one => one.role !== 'student');
        fill(list, tokens.length > 0 && table(['For', 'Made', ''], tokens.map(one => [
            `${one.role === 'app' ? 'A course site' : 'A teacher'} (number ${one.id})`,
            when(one.created_at),
            h('div', 'row end', h('button', {click: action(outlet, async () => {
                if (!confirm('It will stop working at once, even if it is your own.')) return;
                await revoke(one);
                await refresh();
            })}, 'Revoke')),
        ])));
    }

    /** @param {'teacher' | 'app'} role */
    const create = role => action(outlet, async () => {
        const {id, token} = await send('POST', inCourse`tokens`, {role});
        await refresh();
        fill(outlet, notice('warn', `Copy number ${id} now: it cannot be shown again.`,
            copyable(role === 'app' ? token : linkFor(token))));
    });

    await refresh();
    return card('Teachers and course sites', list,
        h('p', 'row', h('button', {click: create('teacher')}, 'New teacher’s link'),
            h('button', {click: create('app')}, 'New token for a course site')),
        outlet);
}
