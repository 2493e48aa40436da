import { Fragment, type VNode } from 'preact';
import type { Shown } from '../../../../rules/questions/kind.ts';
import { contentOf, kindOf, shownText } from '../../../../rules/questions/question.ts';
import type { QuestionEntryFragment } from '../../../net/generated/admin.ts';
import { RichText } from '../../../questions/rich-text.tsx';
import { useText } from '../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../text/admin/editor.ts';

/** What is right in a question of any kind, part by part, on one line. */
export function RightAnswers({ question }: { question: QuestionEntryFragment }): VNode {
  const { rightAnswers } = useText(EDITOR_TEXT);
  const { body, language } = question;
  const content = contentOf({ ...question, ...body });
  const kind = kindOf(content);
  const urlOf = ({ imageId }: Shown): string | null | undefined =>
    imageId && body.optionImageUrls[body.optionImageIds.indexOf(imageId)];
  return (
    <ul class="right-answers one-line" aria-label={rightAnswers}>
      {kind.mark(content, []).map(({ label, right }, place) => (
        <li key={place} lang={language} dir="auto" translate={false}>
          {kind.namesParts && <RichText text={`${label} → `} />}
          {right.map((one, index) => (
            <Fragment key={index}>
              {index > 0 && ' · '}
              {one.imageId && <img src={urlOf(one) ?? ''} alt="" loading="lazy" />}
              <RichText text={shownText(one, language)} />
            </Fragment>
          ))}
        </li>
      ))}
    </ul>
  );
}
