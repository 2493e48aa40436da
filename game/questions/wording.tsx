import type { VNode } from 'preact';
import { splitMaths } from '../../rules/questions/maths.ts';
import { RichText } from './rich-text.tsx';
import { spoken } from './spoken.ts';

export const hasMaths = (text: string): boolean => splitMaths(text).length > 1 || /<su[bp]>/.test(text);

/** The text of a button. A button's name is flat, so its maths is named in words. */
export function Wording({ text, language }: { text: string; language: string }): VNode {
  return (
    <span class="wording" lang={language} translate={false}>
      <span aria-hidden={hasMaths(text)}>
        <RichText text={text} isAnswer />
      </span>
      {hasMaths(text) && <span class="unseen">{spoken(text, language)}</span>}
    </span>
  );
}
