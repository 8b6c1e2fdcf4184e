// The browser's storage, which a school may have turned off, and which may be full.

/** @param {'localStorage' | 'sessionStorage'} kind */
function shelf(kind) {
    return {
        /** @param {string} key */
        get(key) {
            try {
                return window[kind].getItem(`pseudograde/${key}`);
            } catch {
                return null;
            }
        },

        /**
         * @param {string} key
         * @param {string | null} value Null removes it.
         * @returns {boolean} Whether it worked.
         */
        set(key, value) {
            try {
                if (value === null) window[kind].removeItem(`pseudograde/${key}`);
                else window[kind].setItem(`pseudograde/${key}`, value);
                return true;
            } catch {
                return false;
            }
        },

        clear() {
            try {
                for (const key of Object.keys(window[kind])) {
                    if (key.startsWith('pseudograde/')) window[kind].removeItem(key);
                }
            } catch {
                // Then nothing was stored.
            }
        },
    };
}

export const onDevice = shelf('localStorage');
export const inTab = shelf('sessionStorage');
