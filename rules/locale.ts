export const LOCALES = ['CA', 'ES', 'EN'] as const;
export type Locale = (typeof LOCALES)[number];

export type Language = Lowercase<Locale>;

export type LocalizedText = Record<Language, string>;

export const languageOf = (locale: Locale): Language => locale.toLowerCase() as Language;

/** The interface language that a BCP 47 tag belongs to, if any: `ca-ES` is Catalan. */
export const localeOf = (tag: string): Locale | undefined =>
  LOCALES.find((locale) => locale === tag.split('-')[0]?.toUpperCase());

/** A BCP 47 tag in its usual spelling, or null if it is not one. */
export function canonicalLanguage(tag: string): string | null {
  try {
    return new Intl.Locale(tag).toString();
  } catch {
    return null;
  }
}

/** The standard reserves longer first parts and assigns none: "french" is a name typed in place of a tag. */
export const isLanguage = (tag: string | null | undefined): tag is string =>
  /^[a-z]{2,3}(-|$)/.test(canonicalLanguage(tag ?? '') ?? '');
