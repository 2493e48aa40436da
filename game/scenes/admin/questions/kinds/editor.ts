import type { VNode } from 'preact';
import type { Written } from '../../../../../rules/questions/kind.ts';
import type { WholeBody } from '../../../../../rules/questions/question.ts';
import type { Action } from '../../kit/use-action.ts';

export interface EditProps<Sheet> {
  sheet: Sheet;
  action: Action;
  onChange: (change: Partial<Sheet>) => void;
}

/** What Admin needs of a kind of question. Its sheet is what its fields hold, blank rows and all. */
export interface KindEditor<Sheet> {
  /** Kinds that name the same sheet share what has been typed on it. */
  sheetName: string;
  /** An empty body gives a blank sheet. */
  sheetOf(body: Written<WholeBody>): Sheet;
  /** Rows left blank do not count. */
  written(sheet: Sheet): Written<WholeBody>;
  /** Those whose errors `Edit` shows. */
  fields(sheet: Sheet): string[];
  Edit(props: EditProps<Sheet>): VNode;
}
