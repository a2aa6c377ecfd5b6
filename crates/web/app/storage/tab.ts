// What has been typed into a form, kept so that a reload of the tab does not lose it.
//
// None of this is work that the app promises to save, so a storage that is full or blocked is ignored.

/** Gives `initial`, with each kept value in place of the one that has its name and its type. */
export function readKept<Values extends object>(key: string, initial: Values): Values {
  try {
    const kept = JSON.parse(sessionStorage.getItem(`crossbox-${key}`) ?? "{}");
    const values = { ...initial };
    for (const name in initial) {
      // An older version of the app may have kept other fields in this tab.
      if (typeof kept[name] === typeof initial[name]) {
        values[name] = kept[name];
      }
    }
    return values;
  } catch {
    return initial;
  }
}

export function keep(key: string, values: object): void {
  try {
    // If the new values do not fit, the old ones must not come back in their place.
    sessionStorage.removeItem(`crossbox-${key}`);
    sessionStorage.setItem(`crossbox-${key}`, JSON.stringify(values));
  } catch {
    // The form still works.
  }
}
