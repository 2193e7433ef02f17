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
