import type { VNode } from 'preact';
import { escapeText } from '../../../rules/questions/formatting.ts';
import { GAP_MARK } from '../../../rules/questions/kinds/gaps.ts';
import { useText } from '../../shell/shell.ts';
import { QUESTION_TEXT } from '../../text/questions.ts';
import { useKeys } from '../../ui/use-keys.ts';
import type { Asked, KindView, PlayProps, SolutionProps } from '../kind.ts';
import { answerInParts, filledText, withPart } from '../parts/attempt.ts';
import { ListGap, TypedGap } from '../parts/gap-fields.tsx';
import { around, splitHeading } from '../parts/gap-text.ts';
import { Marked, WhoseParts } from '../parts/marked.tsx';
import { How, Socket, Tray } from '../parts/tiles.tsx';
import { usePlacing } from '../parts/use-placing.ts';
import { RichText } from '../rich-text.tsx';
import { AskedLine } from '../shown.tsx';
import { spoken } from '../spoken.ts';
import './gaps.css';

const WORDS_OF_CONTEXT = 6;
/** What a voice calls a blank. */
const BLANK = '___';

function contextOf(body: string, place: number, language: string): string {
  const [before = [], after = []] = around(body, place).map((side) =>
    spoken(side.replace(/<\/?\w+>/g, ' '), language).split(' '),
  );
  return [...before.slice(-WORDS_OF_CONTEXT), spoken(BLANK, language), ...after.slice(0, WORDS_OF_CONTEXT)]
    .join(' ')
    .trim();
}

function Play(props: PlayProps): VNode {
  const { asked, language, promptId, onAttempt, refusal } = props;
  const text = useText(QUESTION_TEXT).gaps;
  const nameOf = (place: number): string => text.gap(place + 1);
  const placing = usePlacing(props, { nameOf, holdsTiles: true });
  const { body } = splitHeading(asked.formattedText);
  const hasBank = asked.slots.some(({ entry }) => entry === 'BANK');

  // The prompt has the focus at first, so that the text is heard before a field and no phone's keyboard covers it.
  useKeys(({ key, target }) => {
    if (target instanceof Element && target.id === promptId && /^(\S|Dead)$/u.test(key))
      target.closest('.asking')?.querySelector<HTMLElement>('input[data-used=false]')?.focus();
  });

  function drawGap(place: number): VNode | null {
    const slot = asked.slots[place];
    if (!slot) return null;
    const context = contextOf(body, place, language);
    if (slot.entry === 'BANK') return <Socket {...{ placing, place, context }} />;
    const Gap = slot.entry === 'LIST' ? ListGap : TypedGap;
    return (
      <Gap
        {...{ slot, place, context, language }}
        name={nameOf(place)}
        value={placing.parts[place] ?? ''}
        onValue={onAttempt && ((value) => onAttempt({ parts: withPart(placing.parts, place, value) }))}
        error={refusal?.slot === place ? refusal.message : undefined}
      />
    );
  }

  return (
    <div class="placing" {...placing.board}>
      <div class="gap-text" lang={language}>
        <RichText text={body} drawGap={drawGap} />
      </div>
      {hasBank && <Tray placing={placing} label={text.words} />}
      {hasBank && onAttempt && <How placing={placing}>{text.how}</How>}
    </div>
  );
}

function Solution({ result, language }: SolutionProps): VNode {
  const { heading, body } = splitHeading(result.formattedQuestionText);
  return (
    <>
      {heading && <AskedLine text={heading} language={language} />}
      <WhoseParts result={result} />
      <p class="filled-in" lang={language}>
        <RichText text={body} drawGap={(place) => <Marked {...{ result, language, place }} />} />
      </p>
    </>
  );
}

function spokenGaps(asked: Asked, language: string): string[] {
  const { slots } = asked;
  const listOf = ({ options }: Pick<Asked, 'options'>): string =>
    options.map(({ formattedText }) => formattedText).join('; ');
  const body = splitHeading(asked.formattedText).body.replace(GAP_MARK, (_, number: string) => {
    const place = Number(number) - 1;
    return ` ${filledText(asked, place) ?? `${BLANK} ${number},`} ${escapeText(slots[place]?.unit ?? '')} `;
  });
  const lists = slots.flatMap((slot, place) =>
    slot.entry === 'LIST' && !slot.filled ? `${BLANK} ${place + 1}: ${listOf(slot)}` : [],
  );
  return [body, ...lists, listOf(asked)].filter(Boolean).map((line) => spoken(line, language));
}

export const gaps: KindView = {
  Play,
  Solution,
  answerOf: answerInParts,
  isLong: () => true,
  promptOf: ({ formattedText }) => splitHeading(formattedText).heading,
  title: (text) => text.gaps.title,
  help: (text) => text.gaps.help,
  isTyped: ({ slots }) => slots.some(({ entry }) => entry === 'TEXT' || entry === 'NUMBER'),
  spoken: spokenGaps,
};
