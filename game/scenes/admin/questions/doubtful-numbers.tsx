// Stored keys such as `12,000`, which are marked as decimals but may have been meant as thousands.
import type { VNode } from 'preact';
import { looksLikeThousands } from '../../../../rules/questions/numbers.ts';
import { numberKeysOf, withNumberKeys } from '../../../../rules/questions/question.ts';
import {
  type BankScope,
  type DoubtfulNumbersQuery,
  type QuestionEntryFragment,
  UpdateQuestionDocument,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../text/admin/editor.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { useAction } from '../kit/use-action.ts';
import { TwoReadings } from './number-readings.tsx';

interface DoubtfulNoticeProps {
  /** In each bank that the caller may edit. */
  counts: DoubtfulNumbersQuery | null;
  scope: BankScope;
  /** Whether the list has only such questions. */
  isListed: boolean;
  /** Lists those of a bank, or with null all questions again. */
  onList: (scope: BankScope | null) => void;
}

export function DoubtfulNotice({ counts, scope, isListed, onList }: DoubtfulNoticeProps): VNode | null {
  const text = useText(EDITOR_TEXT);
  const countIn = (bank: BankScope): number => (bank === 'COLLEAGUES' ? 0 : (counts?.[bank]?.total ?? 0));
  const count = countIn('SHARED') + countIn('PRIVATE');
  if (count === 0 && !isListed) return null;
  const next = ([scope, 'SHARED', 'PRIVATE'] as const).find((bank) => countIn(bank) > 0);
  const toList = next && !(isListed && next === scope) ? next : null;
  return (
    <div class="content-notice content-row">
      <span role="status">{count > 0 ? text.doubtful(count) : text.noneDoubtful}</span>
      <Button onClick={() => onList(toList)}>{toList ? text.checkNumbers : text.showAll}</Button>
    </div>
  );
}

export function DoubtfulKeys({ question }: { question: QuestionEntryFragment }): VNode {
  const { id, subjectId, level, kind, text, language, body, version } = question;
  const action = useAction();
  const error = action.otherError();
  const input = { subjectId, level, kind, text, rightAnswers: body.rightAnswers, gaps: body.gaps };
  const keys = [...new Set(numberKeysOf(input))].filter((key) => looksLikeThousands(key, language));
  const settle = (key: string, meant: string): void =>
    action.run((client) =>
      client.send(UpdateQuestionDocument, {
        id,
        version,
        input: withNumberKeys(input, (one) => (one === key ? meant : one)),
      }),
    );
  return (
    <>
      {keys.map((key) => (
        <TwoReadings
          key={key}
          written={key}
          settled={key}
          language={language}
          canConfirm
          onChoose={(meant) => settle(key, meant)}
        />
      ))}
      {error && <ErrorLine>{error}</ErrorLine>}
    </>
  );
}
