export const PHRASE_TASKS = ['list', 'add', 'delete', 'image'] as const;

export const phraseTaskHref = (task: (typeof PHRASE_TASKS)[number]): string =>
  task === 'list' ? '/admin/phrases' : `/admin/phrases?do=${task}`;
