import { useLanguage } from '../../../shell/shell.ts';

/** Those that a school here is likeliest to teach in. */
export const USUAL_LANGUAGES = ['ca', 'es', 'en', 'gl', 'eu', 'oc', 'fr', 'de', 'it', 'pt', 'la'];

/** Names a BCP 47 tag in the language of the interface, or gives it back if it has no name. */
export function useLanguageName(): (tag: string) => string {
  const names = new Intl.DisplayNames(useLanguage(), { type: 'language' });
  return (tag) => {
    try {
      const name = names.of(tag) ?? tag;
      return name === tag ? tag : name.charAt(0).toUpperCase() + name.slice(1);
    } catch {
      return tag;
    }
  };
}
