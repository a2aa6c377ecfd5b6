// What has been typed into a form, kept so that a reload of the tab does not lose it.
//
// None of this is work that the app promises to save, so a storage that is full or blocked is ignored.

export function readKept(key: string): object {
  try {
    return JSON.parse(sessionStorage.getItem(`crossbox-${key}`) ?? "{}");
  } catch {
    return {};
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
