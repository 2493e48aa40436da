import { pick, type Random } from '../random.ts';

// No vowels, so that a code spells nothing, and nothing that is misread from the back of a room: 0 O, 1 I L, 2 Z, 5 S, 8 B.
const ALPHABET = 'CDFHJKMNPRTWX34679';
const JOIN_CODE_LENGTH = 6;

export const drawJoinCode = (random: Random): string =>
  Array.from({ length: JOIN_CODE_LENGTH }, () => pick([...ALPHABET], random)).join('');

/** The code that was meant, whatever its case, spaces and dashes. Null if no class could have it. */
export function readJoinCode(typed: string): string | null {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}.]/gu, '');
  return code.length === JOIN_CODE_LENGTH && [...code].every((sign) => ALPHABET.includes(sign)) ? code : null;
}

/** In two halves, which are easier to copy. */
export const spacedJoinCode = (code: string): string =>
  `${code.slice(0, JOIN_CODE_LENGTH / 2)} ${code.slice(JOIN_CODE_LENGTH / 2)}`;
