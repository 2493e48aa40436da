import type { VNode } from 'preact';
import type { QuestionEntryFragment } from '../../../net/generated/admin.ts';
import { RichText } from '../../../questions/rich-text.tsx';
import { Icon } from '../../../ui/icon.tsx';
import './content.css';

/** What a question is about. Without it, every "What is the main idea?" would look the same. */
export function Material({ question }: { question: QuestionEntryFragment }): VNode {
  const { passage, transcript, language } = question;
  return (
    <>
      {passage && (
        <p class="admin-note content-clipped content-passage" lang={language} translate={false}>
          <Icon name="book" /> <RichText text={passage.replace(/(\s|<br>)+/g, ' ')} />
        </p>
      )}
      {transcript && (
        <p class="admin-note content-clipped" lang={language} translate={false}>
          <Icon name="sound" /> {transcript}
        </p>
      )}
    </>
  );
}
