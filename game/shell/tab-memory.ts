// What a tab keeps across a reload, and forgets when it closes. A browser may block the storage.

export function recall(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(`speed-mages.${name}`) ?? 'null');
  } catch {
    return null;
  }
}

/** Says whether it could. */
export function memorise(name: string, value: unknown): boolean {
  try {
    sessionStorage.setItem(`speed-mages.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
