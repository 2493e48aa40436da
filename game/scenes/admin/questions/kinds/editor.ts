import type { RefObject, VNode } from 'preact';
import type { Written } from '../../../../../rules/questions/kind.ts';
import type { WholeBody, WrittenQuestion } from '../../../../../rules/questions/question.ts';
import type { BoxHandle } from '../writing/rich-box.tsx';
import type { Action } from '../../kit/use-action.ts';

/** A question's text and body, in the flat form that the API takes. */
export type Writing = Written<WholeBody> & { text?: string; optionImageUrls?: (string | null)[] };

/** The rest of the question. */
export interface Asking {
  /** Formatted, as is every text on a sheet but those that pupils type. */
  text: string;
  language: string;
}

export interface EditProps<Sheet> {
  sheet: Sheet;
  asking: Asking;
  action: Action;
  /** With the question's new text, if that changes too. */
  onChange: (change: Partial<Sheet>, text?: string) => void;
}

export interface TextToolsProps<Sheet> extends EditProps<Sheet> {
  textField: RefObject<BoxHandle | null>;
}

/** Somewhere that a pupil types, as a question of its own. */
export interface TypedPlace {
  gap?: number;
  question: WrittenQuestion;
}

/** What Admin needs of a kind of question. Its sheet is what its fields hold, blank rows and all. */
export interface KindEditor<Sheet> {
  /** Kinds that name the same sheet share what has been typed on it. */
  sheetName: string;
  /** An empty writing gives a blank sheet. */
  sheetOf(stored: Writing & Partial<Asking>): Sheet;
  /** Rows left blank do not count. Numbers are as they will be stored. */
  written(sheet: Sheet, asking: Asking): Writing;
  /** Those whose errors `Edit` shows. */
  fields(sheet: Sheet, asking: Asking): string[];
  Edit(props: EditProps<Sheet>): VNode;
  /** Stands under the question's text, to work on it. */
  TextTools?(props: TextToolsProps<Sheet>): VNode;
  typedPlaces?(question: WrittenQuestion): TypedPlace[];
}
