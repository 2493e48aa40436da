import { decodeHTMLStrict } from 'entities';
import type { BankQuestion } from '../reading.ts';
import { levelNamed } from '../words.ts';
import { guardEntities } from '../writing.ts';

export type Labels = Pick<BankQuestion, 'subject' | 'level' | 'language'>;

const MOODLE_OWN =
  /^(\$\w+\$|top|(default for|por defecto en|(valor|categoria) per defecte|per defecte (en|per a|a)) .*)$/i;
const LANGUAGE_TAG = /^lang-([a-z]{2,3}(?:-[a-z0-9]{2,8}){0,3})$/i;
const MAX_PATH_LENGTH = 2_000;

/** The subject is the innermost category, unless that names a level, as in `Maths/Easy`. */
export function labelsOf(category: string, tags: string[]): Labels {
  // A slash within a name is written twice.
  const names = (category.slice(0, MAX_PATH_LENGTH).match(/(?:[^/]|\/\/)+/g) ?? [])
    .map((name) => decodeHTMLStrict(name.replaceAll('//', '/')).trim())
    .filter((name) => name && !MOODLE_OWN.test(name));
  const tagged = tags.map(levelNamed).find(Boolean);
  const language = tags.map((tag) => LANGUAGE_TAG.exec(tag)?.[1]).find(Boolean) ?? null;
  // Our own exports have one category and both tags, and a subject may be named Medio.
  const level = names.length === 1 && tagged && language ? null : levelNamed(names.at(-1) ?? '');
  return { subject: names.at(level ? -2 : -1) ?? null, level: tagged ?? level, language };
}

export const categoryOf = ({ subject }: Labels): string =>
  subject ? `$course$/top/${guardEntities(subject).replaceAll('/', '//')}` : '$course$/top';
