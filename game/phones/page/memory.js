// What the phone remembers. A private window may refuse storage, and then it lasts until the next reload.

const unstored = {};

export function recall(name) {
  try {
    return localStorage.getItem(name) ?? unstored[name];
  } catch {
    return unstored[name];
  }
}

export function remember(name, value) {
  unstored[name] = value;
  try {
    if (value) localStorage.setItem(name, value);
    else localStorage.removeItem(name);
  } catch {
    // It is in `unstored`.
  }
}
