// The compiler's remarks on a program while it is being typed.
import {send} from '../common/api.js';
import {fill, h} from '../common/dom.js';
import {count} from '../common/format.js';
import {diagnosticList} from '../common/results.js';
import {disclosure} from '../common/widgets.js';

const QUIET_MS = 600;

/**
 * @param {import('../common/editor.js').Editor} editor
 * @param {string} problem Brings in the teacher's code and rules.
 * @param {AbortSignal} signal
 */
export function liveCheck(editor, problem, signal) {
    const element = h('div', 'live-check');
    const goTo = editor.goTo.bind(editor);
    let timer = 0;

    /** @param {Diagnostic[]} diagnostics */
    function show(diagnostics) {
        const errors = diagnostics.filter(one => one.severity === 'error');
        const warnings = diagnostics.filter(one => one.severity !== 'error');
        const wasOpen = element.querySelector('details')?.open;
        editor.markDiagnostics(diagnostics);
        fill(element, diagnosticList(errors, goTo), warnings.length > 0 && disclosure(
            `△ ${count(warnings.length, 'warning')}, which will not stop it running`,
            () => diagnosticList(warnings, goTo), wasOpen));
    }

    async function check() {
        const {source} = editor;
        if (signal.aborted) return;
        // Run and Submit report any trouble with the server; this would only nag.
        const reply = source.trim()
            ? await send('POST', 'api/v1/check', {problem, source}).catch(() => null)
            : null;
        if (source === editor.source) show(reply?.diagnostics ?? []);
    }

    editor.view.on('changes', () => {
        clearTimeout(timer);
        timer = setTimeout(check, QUIET_MS);
    });
    check();
    return element;
}
