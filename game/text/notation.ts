import type { Language } from '../../rules/locale.ts';

/** For a browser that lists no form of the language. Plain `en` would put the month first, which few countries do. */
const USUAL_TAGS: Record<Language, string> = { ca: 'ca', es: 'es', en: 'en-GB' };

/** The browser's own form of a language, such as `en-GB` or `es-MX`. */
export function regionalTag(language: Language, browserTags: readonly string[]): string {
  const forms = browserTags.flatMap((tag) => {
    try {
      const locale = new Intl.Locale(tag);
      return locale.language === language ? [locale] : [];
    } catch {
      // Some systems report tags such as `en-US@posix`.
      return [];
    }
  });
  return (forms.find(({ region }) => region) ?? forms[0])?.baseName ?? USUAL_TAGS[language];
}

/** How numbers, dates and the names of languages are written. Nothing else in the game formats them. */
export interface Notation {
  number: (value: number, options?: Intl.NumberFormatOptions) => string;
  /** 12.5 is 12.5%. */
  percent: (value: number, options?: Intl.NumberFormatOptions) => string;
  /** The day in figures, unless the options ask for more. */
  date: (instant: string | number, options?: Intl.DateTimeFormatOptions) => string;
  languageName: (tag: string) => string;
  /** "A, B and C". */
  list: (items: string[]) => string;
}

export function notationOf(tag: string): Notation {
  const number: Notation['number'] = (value, options) => value.toLocaleString(tag, options);
  return {
    number,
    percent: (value, options) =>
      number(value / 100, { style: 'percent', maximumFractionDigits: 2, ...options }),
    date: (instant, options) => new Intl.DateTimeFormat(tag, options).format(new Date(instant)),
    languageName: (language) => new Intl.DisplayNames(tag, { type: 'language' }).of(language) ?? language,
    list: (items) => new Intl.ListFormat(tag).format(items),
  };
}
