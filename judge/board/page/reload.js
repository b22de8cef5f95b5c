// The givens outlast a reload of the tab, unless the browser refuses storage.

/** @import {Scene} from './editor.js' */

/** @returns {?Scene} */
export function sceneBeforeReload() {
  try {
    return JSON.parse(sessionStorage.getItem(location.pathname) ?? 'null');
  } catch {
    return null;
  }
}

/** @param {Scene} scene */
export function keepForReload({puzzle, title}) {
  try {
    sessionStorage.setItem(location.pathname, JSON.stringify({puzzle, title}));
  } catch {
    // The page works without.
  }
}
