// The tables that this browser has sat at, so that closing a tab loses nothing.

const KEY = "rulewright-tables";
const KEPT = 16;

export function recentTables() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? [];
  } catch {
    return [];
  }
}

// With no title, forgets it.
export function remember(token, title) {
  const others = recentTables().filter((each) => each.token !== token);
  const own = title ? [{ token, title, time: Date.now() }] : [];
  try {
    localStorage.setItem(KEY, JSON.stringify([...own, ...others].slice(0, KEPT)));
  } catch {
    // Storage is switched off. The address still leads back.
  }
}

const hostKey = (token) => `rulewright-host-${token.split(".")[0]}`;

// What lets this browser fetch the links of a table that it started.
export function hostOf(token) {
  try {
    return localStorage.getItem(hostKey(token));
  } catch {
    return null;
  }
}

export function keepHost(host) {
  try {
    if (host) localStorage.setItem(hostKey(host), host);
  } catch {
    // The start page's history holds it too.
  }
}
