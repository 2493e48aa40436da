import { type Signal, signal } from '@preact/signals';

/** A choice that this browser remembers, where it lets a page store anything. */
export function remembered<Choice extends string>(
  name: string,
  choices: readonly Choice[],
  fallback: Choice,
): Signal<Choice> {
  const key = `speed-mages.${name}`;
  const choice = signal(fallback);
  try {
    choice.value = choices.find((known) => known === localStorage.getItem(key)) ?? fallback;
    let stored = choice.value;
    // Only a change is stored, so a default keeps following the browser.
    choice.subscribe((value) => {
      if (value !== stored) localStorage.setItem(key, (stored = value));
    });
  } catch {
    // Storage is blocked: the choice lasts until the page closes.
  }
  return choice;
}

// What a tab keeps across a reload, and forgets when it closes. A browser may block the storage.

export function recall(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(`speed-mages.${name}`) ?? 'null');
  } catch {
    return null;
  }
}

/** Says whether it could. Null forgets. */
export function memorise(name: string, value: unknown): boolean {
  try {
    if (value === null) sessionStorage.removeItem(`speed-mages.${name}`);
    else sessionStorage.setItem(`speed-mages.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function memorisedNames(): string[] {
  try {
    return Object.keys(sessionStorage).map((key) => key.replace('speed-mages.', ''));
  } catch {
    return [];
  }
}
