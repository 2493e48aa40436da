import type { KindEditor } from './editor.ts';
import { acceptedOf, AcceptedRows, TYPED, type TypedSheet } from './typed.tsx';

export const text: KindEditor<TypedSheet> = {
  ...TYPED,
  written: (sheet) => ({ rightAnswers: acceptedOf(sheet).map((row) => row.text) }),
  Edit: AcceptedRows,
};
