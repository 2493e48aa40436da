export const LOCALES = ['CA', 'ES', 'EN'] as const;
export type Locale = (typeof LOCALES)[number];

export type Language = Lowercase<Locale>;

export type LocalizedText = Record<Language, string>;

export const languageOf = (locale: Locale): Language => locale.toLowerCase() as Language;

/** The interface language that a BCP 47 tag belongs to, if any: `ca-ES` is Catalan. */
export const localeOf = (tag: string): Locale | undefined =>
  LOCALES.find((locale) => locale === tag.split('-')[0]?.toUpperCase());
