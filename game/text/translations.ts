import type { Language } from '../../rules/locale.ts';

export type Translations<Messages> = Record<Language, Messages>;

/** English sets the keys and their arguments; a language that lacks or adds one does not compile. */
export const translations = <Messages>(all: {
  en: Messages;
  ca: NoInfer<Messages>;
  es: NoInfer<Messages>;
}): Translations<Messages> => all;
