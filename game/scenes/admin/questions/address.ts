// The list's filters and the open question are in the address, so Back, a reload and a link all keep them.
import { LEVELS } from '../../../../rules/level.ts';
import { isLanguage } from '../../../../rules/locale.ts';
import { QUESTION_KINDS } from '../../../../rules/questions/question.ts';
import type { QuestionFilter } from '../../../net/generated/admin.ts';
import { useShell } from '../../../shell/shell.ts';

const PATH = '/admin/questions';
const FILTERS = [
  'bank',
  'subject',
  'search',
  'kind',
  'level',
  'language',
  'state',
  'missed',
  'doubtful',
] as const;
const PARAMS = [...FILTERS, 'page', 'edit', 'back'] as const;

export type Params = Partial<Record<(typeof PARAMS)[number], string | null>>;

export const NO_FILTERS: Params = Object.fromEntries(FILTERS.map((name) => [name, null]));

/** What the panel holds is named by a question's id, by this, or by `copyOf` an id. */
export const NEW = 'new';
const COPY = 'copy-';
export const copyOf = (id: string): string => COPY + id;
export const sourceOf = (slot: string): string | null => (slot === NEW ? null : slot.replace(COPY, ''));

/** Opens a question from another page, to which closing it goes back. */
export const editingAddress = ({ id, subjectId }: { id: string; subjectId: string }): string =>
  `${PATH}?subject=${subjectId}&edit=${id}&back=1`;

interface Address {
  params: Params;
  /** Less the bank. What is not valid is passed over. */
  filter: QuestionFilter;
  page: number;
  go: (change: Params) => void;
  replace: (change: Params) => void;
}

export function useAddress(): Address {
  const { router } = useShell();
  const read = (): Params => Object.fromEntries(PARAMS.map((name) => [name, router.param(name)]));
  const params = read();
  const { subject, search, kind, level, language, state, missed, doubtful } = params;
  return {
    params,
    filter: {
      subjectId: subject,
      search: search?.replace(/\p{Cc}/gu, ' '),
      kind: QUESTION_KINDS.find((known) => known === kind),
      level: LEVELS.find((known) => known === level),
      language: language && isLanguage(language) ? language : null,
      isDraft: state === 'DRAFT' || state === 'IN_PLAY' ? state === 'DRAFT' : null,
      isOftenMissed: Boolean(missed),
      hasDoubtfulNumber: Boolean(doubtful),
    },
    page: Math.max(1, Number(/^\d{1,6}$/.exec(params.page ?? '')?.[0] ?? 1)),
    go: (change) => router.go(PATH, { ...read(), back: null, ...change }),
    replace: (change) => router.replace(PATH, { ...read(), ...change }),
  };
}
