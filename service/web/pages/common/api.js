// Calling the public API. Addresses are relative, so a proxy may put the service in any folder.
import {saveFile} from './dom.js';
import {session} from './session.js';

export class ApiError extends Error {
    /**
     * @param {number} status 0 if there was no reply.
     * @param {string} detail
     */
    constructor(status, detail) {
        super(detail);
        this.status = status;
    }
}

/**
 * A tag for templates, which escapes each value as one part of a path.
 * @param {TemplateStringsArray} parts
 * @param {(string | number)[]} values
 */
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

/** @type {typeof path} */
export const inCourse = (parts, ...values) =>
    path`api/v1/courses/${session.course}/` + path(parts, ...values);

/**
 * @param {string} address
 * @param {Record<string, string | number | boolean | null | undefined>} values Empty ones are left
 *     out.
 */
export function withQuery(address, values) {
    const pairs = Object.entries(values).filter(([, value]) => value);
    const query = new URLSearchParams(pairs.map(([name, value]) => [name, String(value)]));
    return pairs.length ? `${address}${address.includes('?') ? '&' : '?'}${query}` : address;
}

/**
 * @param {string} method
 * @param {string} address
 * @param {object} [body] A Blob goes as it is, and anything else as JSON.
 * @param {Record<string, string>} [extraHeaders]
 */
async function request(method, address, body, extraHeaders) {
    const headers = new Headers({Authorization: `Bearer ${session.token}`, ...extraHeaders});
    if (body && !(body instanceof Blob)) headers.set('Content-Type', 'application/json');
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const response = await fetch(address, {method, headers, body: sent}).catch(() => {
        throw new ApiError(0, 'The server cannot be reached. Check your connection and try again.');
    });
    if (response.ok) return response;
    if (response.status === 401) {
        throw new ApiError(401, 'This link is wrong, or no longer works. Ask for a new one.');
    }
    const refusal = await response.json().catch(() => null);
    throw new ApiError(response.status,
        refusal?.detail ?? `The server is not answering (error ${response.status}). Try again.`);
}

/** @type {(...parts: Parameters<typeof request>) => Promise<any>} */
export async function send(...parts) {
    const response = await request(...parts);
    return response.status === 204 ? null : response.json();
}

/** @param {string} address */
export const get = address => send('GET', address);

/**
 * Every item of a list, from all of its pages.
 * @param {string} address
 * @returns {Promise<any[]>}
 */
export async function getAll(address) {
    let page = await get(address);
    let {items} = page;
    while (page.next) {
        page = await get(withQuery(address, {cursor: page.next}));
        items = items.concat(page.items);
    }
    return items;
}

/** @param {string} address */
export async function download(address) {
    const response = await request('GET', address);
    const name = /filename="(.+)"/.exec(response.headers.get('Content-Disposition') ?? '');
    saveFile(name?.[1] ?? 'download', await response.blob());
}

/**
 * @param {number} id
 * @param {number} [wait] Seconds to wait for its verdict.
 * @returns {Promise<Submission>}
 */
export const getSubmission = (id, wait) => get(withQuery(`api/v1/submissions/${id}`, {wait}));

/**
 * @param {string} student
 * @returns {Promise<Marks>}
 */
export const getMarks = student => get(inCourse`students/${student}/marks`);
