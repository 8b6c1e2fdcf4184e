// A student's unsubmitted program, which is kept in their browser.
import {path} from '../common/api.js';
import {session} from '../common/session.js';
import {onDevice} from '../common/storage.js';

/** @param {string} problem */
const keyOf = problem => path`draft/${session.course}/${session.student.toLowerCase()}/${problem}`;

/**
 * @param {string} problem
 * @returns {{source: string, after: number} | null} `after` is the id of the latest submission when
 *     it was written, which shows whether they have since worked on another device.
 */
export function loadDraft(problem) {
    try {
        return JSON.parse(onDevice.get(keyOf(problem)) ?? 'null');
    } catch {
        return null;
    }
}

/**
 * @param {string} problem
 * @param {string} source
 * @param {number} after
 */
export const saveDraft = (problem, source, after) =>
    onDevice.set(keyOf(problem), JSON.stringify({source, after}));
