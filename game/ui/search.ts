/** `l·l` is found by `ll` or `l.l`, and `l’edat` by `l'edat`. */
const bare = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{P}]/gu, '')
    .toLowerCase();

/** Whether the text holds every word of the search, in any order, whatever their accents and case. */
export const matchesSearch = (search: string, text: string): boolean =>
  bare(search)
    .split(/\s+/)
    .every((word) => bare(text).includes(word));
