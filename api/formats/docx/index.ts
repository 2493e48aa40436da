import type { Format } from '../shared/reading.ts';

export const docx: Format = {
  id: 'docx',
  // An archive's list of parts is never compressed.
  sniff: ({ bytes, text }) => !text && bytes.includes('word/'),
  read: async ({ bytes }, options) => (await import('./read.ts')).readDocument(bytes, options),
};
