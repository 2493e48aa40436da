// What every reader says of a question, in the browser or on the server.
import type { LocalizedText } from '../locale.ts';

/** Enough of a file's text to find it again, on one line and safe to print. */
export function excerpt(text: string): string {
  const start = text.slice(0, 80).replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ');
  return start.trim() + (text.length > 80 ? '…' : '');
}

export const readAsThousands = (written: string, value: number): LocalizedText => ({
  ca: `«${excerpt(written)}» es llegeix com a ${value}: en l’idioma de la pregunta, aquest signe separa els milers. Si són decimals, afegeix-hi un 0 al final.`,
  es: `«${excerpt(written)}» se lee como ${value}: en el idioma de la pregunta, ese signo separa los millares. Si son decimales, añade un 0 al final.`,
  en: `“${excerpt(written)}” is read as ${value}: in the question’s language, that mark parts thousands. If they are decimals, add a 0 at the end.`,
});

export const readAsDecimal = (written: string, other: number): LocalizedText => ({
  ca: `«${excerpt(written)}» es llegeix com un nombre amb tres decimals. Si volies dir ${other}, escriu-lo així.`,
  es: `«${excerpt(written)}» se lee como un número con tres decimales. Si querías decir ${other}, escríbelo así.`,
  en: `“${excerpt(written)}” is read as a number with three decimals. If you meant ${other}, write it so.`,
});

export const doubledOption = (option: string): LocalizedText => ({
  ca: `L’opció «${excerpt(option)}» hi és més d’un cop; se’n deixa una.`,
  es: `La opción «${excerpt(option)}» está más de una vez; se deja una.`,
  en: `The option “${excerpt(option)}” is there more than once; one is kept.`,
});
