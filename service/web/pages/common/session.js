// Who is signed in. School computers are shared, so a token lasts only as long as its tab unless
// its owner asks for more.
import {inTab, onDevice} from './storage.js';

export const session = {token: '', course: '', student: ''};

/**
 * Finds the token in "#token=…" or "#/problems/mean?token=…".
 * @param {string} address
 */
export const tokenIn = address => /[#?&]token=([\w-]+)/.exec(address)?.[1];

/** Takes any token out of the address bar, where it could be read or copied along with a link. */
export function restoreSession() {
    const given = tokenIn(location.hash);
    if (given) {
        inTab.set('token', given);
        history.replaceState(null, '', /^#\/[^?]*/.exec(location.hash)?.[0] ?? '#/');
    }
    session.token = given ?? inTab.get('token') ?? onDevice.get('token') ?? '';
}

export const isRemembered = () => onDevice.get('token') === session.token;

/** @param {boolean} wanted */
export function remember(wanted) {
    inTab.set('token', session.token);
    onDevice.set('token', wanted ? session.token : null);
}

export function signOut() {
    onDevice.set('token', null);
    inTab.clear();
    history.replaceState(null, '', '#/');
    location.reload();
}

/** @param {string} token */
export const linkFor = token => `${location.origin}${location.pathname}#token=${token}`;
