// Which options an answer names: `b`, `a, c`, `la b`, `B) Paris`, `Paris`, `b. Because…`.
import { folded, truthNamed } from '../../questions/words.ts';
import { letterValue } from '../labels.ts';
import { Styled } from '../styled.ts';

export interface Choice {
  value: number | null;
  text: string;
}

export interface Named {
  places: number[];
  /** What the answer goes on to say. */
  explanation?: Styled;
}

const FILLER =
  /^(?:(?:la|el|the|les|las) )?(?:(?:opci[oó]n?|opcion[e]?s|options?|lletra|letra|letter|resposta|respuesta) )?(?=\(?[a-z\d]\b)/i;
const NAME = /^[([]?([a-z]|\d{1,2}|[ivx]{2,4})(?:[)\]]\.?|\.-?(?!\d)|:|(?=[\s,]|$))[\s,:]*(?:[–—-]\s+)?/i;
const CONJUNCTION = /\s{0,3}[,;+/&]\s*(?:(?:and|y|i|e) )?|\s{1,3}(?:and|y|i|e)\s+/i;
const ROMANS = ['i', 'ii', 'iii', 'iv', 'v', 'vi'];

const gist = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[’‘]/g, "'")
    .replace(/^["“«(]|[ *✓✔✅]{1,4}$/gu, '')
    .replace(/["”»)]?\.?$/, '')
    .trim();

/** The only option that says so, by the strictest reading that finds any. */
function saying(words: string, choices: Choice[]): number | null {
  const truth = truthNamed(gist(words));
  const readings = [
    (text: string): boolean => text === words,
    (text: string): boolean => gist(text) === gist(words),
    (text: string): boolean => gist(text).toLowerCase() === gist(words).toLowerCase(),
    (text: string): boolean => folded(gist(text)) === folded(gist(words)),
    (text: string): boolean => truth !== null && choices.length === 2 && truthNamed(gist(text)) === truth,
  ];
  for (const says of readings) {
    const found = choices.filter(({ text }) => says(text));
    if (found[0])
      return found.every(({ text }) => text === found[0]?.text) ? choices.indexOf(found[0]) : null;
  }
  return null;
}

/** A letter also names an option that has none, by its place. A number names only one that has it. */
function labelled(name: string, choices: Choice[], areNumbered: boolean): number | null {
  const roman = areNumbered ? ROMANS.indexOf(name.toLowerCase()) + 1 : 0;
  const isNumber = /^\d/.test(name);
  if ((isNumber && !areNumbered) || (name.length > 1 && !isNumber && !roman)) return null;
  const value = isNumber ? Number(name) : roman || letterValue(name);
  const places = choices.flatMap((choice, at) => ((choice.value ?? at + 1) === value ? at : []));
  return places.length === 1 ? (places[0] ?? null) : null;
}

const allOf = (places: (number | null)[]): Named | null =>
  places.length > 0 && places.every((place) => place !== null)
    ? { places: [...new Set(places)].sort((one, other) => one - other) }
    : null;

/** A name, and then the option's words, a reason, or both. Null if the words are another option's. */
function namedAndMore(answer: Styled, choices: Choice[], areNumbered: boolean): Named | null {
  const [opening, name = ''] = NAME.exec(answer.text) ?? [];
  const place = opening ? labelled(name, choices, areNumbered) : null;
  if (!opening || place === null) return null;
  const rest = answer.slice(opening.length);
  const said = rest.text ? saying(rest.text, choices) : place;
  if (said !== null) return said === place ? { places: [place] } : null;
  const opened = openingOption(rest, choices);
  if (opened) return opened.places[0] === place ? opened : null;
  // `a bird` begins with no letter, and `a) Paris, c) Rome` has two.
  const isSetApart =
    /[^\p{L}\d\s]/u.test(opening) || /^(?:\(|because|perqu[eè]|porque|ja que|ya que)/i.test(rest.text);
  if (!isSetApart || /(?:^|\s)[a-j]\)|^(?:or?|y|i|and) [a-j]\b|^[a-z]\b(?![ '’]\p{L}{2})/iu.test(rest.text))
    return null;
  return { places: [place], explanation: rest.text.includes(' ') ? withoutBrackets(rest) : undefined };
}

const withoutBrackets = (text: Styled): Styled =>
  /^\([^()]*\)\.?$/.test(text.text) ? text.slice(1, text.text.lastIndexOf(')')) : text;

/** An option's words, and then a reason: `Paris. It has been since 987.` */
function openingOption(answer: Styled, choices: Choice[]): Named | null {
  const found = choices.flatMap(({ text }, place) => {
    const words = text.replace(/\.$/, '');
    if (answer.text.slice(0, words.length).toLowerCase() !== words.toLowerCase()) return [];
    const [gap] =
      /^(?:[.:;] | [-–—] | (?=\()|,? (?=because|perqu[eè]|porque|ja que|ya que))/i.exec(
        answer.text.slice(words.length),
      ) ?? [];
    return gap
      ? { places: [place], explanation: withoutBrackets(answer.slice(words.length + gap.length)) }
      : [];
  });
  return found.length === 1 ? (found[0] ?? null) : null;
}

/** Null when it names none, or could name either of two. `labels` is how the options are labelled. */
export function optionsNamed(
  written: Styled,
  choices: Choice[],
  labels: 'a' | 'A' | '1' | null,
): Named | null {
  const areNumbered = labels === '1';
  const said = saying(written.text, choices);
  const answer = written.slice(FILLER.exec(written.text)?.[0].length ?? 0);
  const name = gist(answer.text);
  const own = /^(?:[a-z]|\d{1,2})$/i.test(name) ? labelled(name, choices, areNumbered) : null;
  if (own !== null && said !== null && own !== said) {
    if (!labels || (areNumbered && !/\d/.test(name))) return { places: [said] };
    const isLabel = !areNumbered && (name < 'a' === (labels === 'A') || choices[said]?.text !== name);
    return isLabel || /\)/.test(written.text) ? { places: [own] } : null;
  }
  if (own !== null || said !== null) return allOf([own ?? said]);
  const items = answer.text
    .split(CONJUNCTION)
    .flatMap((item) => (/^[a-j](\)?)(?: [a-j]\1)+$/i.test(item) ? item.split(' ') : item));
  const one = (item: string): number | null => {
    const named = namedAndMore(new Styled(item.replace(FILLER, '')), choices, areNumbered);
    return named && !named.explanation ? (named.places[0] ?? null) : saying(item, choices);
  };
  const run = labels && /^(?=.{2,5}$)a?b?c?d?e?f?$/i.test(name) ? [...name] : [];
  return (
    (items.length > 1 && items.length <= choices.length ? allOf(items.map(one)) : null) ??
    allOf(run.map(one)) ??
    namedAndMore(answer, choices, areNumbered) ??
    (/ \(\w\)$/.test(written.text)
      ? wordsAndName(written.text, choices, areNumbered)
      : openingOption(written, choices))
  );
}

/** `Paris (b)` */
function wordsAndName(answer: string, choices: Choice[], areNumbered: boolean): Named | null {
  const [, words = '', name = ''] = /^(.+) \((\w)\)$/.exec(answer) ?? [];
  const place = name ? labelled(name, choices, areNumbered) : null;
  return place !== null && place === saying(words, choices) ? { places: [place] } : null;
}
