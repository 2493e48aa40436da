export const LOCALES = ['CA', 'ES', 'EN'] as const;
export type Locale = (typeof LOCALES)[number];

export type LocalizedText = Record<Lowercase<Locale>, string>;

export const languageOf = (locale: Locale): Lowercase<Locale> => locale.toLowerCase() as Lowercase<Locale>;

/** The interface language that a BCP 47 tag belongs to, if any: `ca-ES` is Catalan. */
export const localeOf = (tag: string): Locale | undefined =>
  LOCALES.find((locale) => locale === tag.split('-')[0]?.toUpperCase());
