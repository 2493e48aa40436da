import type { Bank } from '../reading.ts';
import { guardEntities, type WrittenText } from './writing.ts';

export const writePhrases = ({ phrases, questions }: Bank): WrittenText => ({
  text: phrases.map(({ text }) => `${guardEntities(text).replaceAll('\n', ' ')}\n`).join(''),
  leftOut: questions.length,
});
