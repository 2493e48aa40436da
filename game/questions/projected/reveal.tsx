import type { ComponentChildren, VNode } from 'preact';
import { plainText } from '../../../rules/questions/formatting.ts';
import type { RaidRevealFragment } from '../../net/generated/live.ts';
import { useText } from '../../shell/shell.ts';
import { PROJECTED_TEXT } from '../../text/projected.ts';
import { QUESTION_TEXT } from '../../text/questions.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Asked } from '../kind.ts';
import { badgesFor } from '../kinds/choice.tsx';
import { splitHeading } from '../parts/gap-text.ts';
import { promptOf } from '../question-view.tsx';
import { RichText } from '../rich-text.tsx';
import { FittedScroll } from './fitted-scroll.tsx';
import { languagesOf } from './question.tsx';
import './reveal.css';
import { partTallies } from './tally.ts';

/** More lines than this stand in two columns. */
const ONE_COLUMN = 6;

interface RevealProps {
  asked: Asked;
  language: string;
  reveal: RaidRevealFragment;
  answeredCount: number;
}

interface LineProps {
  isRight?: boolean;
  badge?: ComponentChildren;
  count: number;
  /** The count that fills the bar. */
  most: number;
  children: ComponentChildren;
}

function Line({ isRight, badge, count, most, children }: LineProps): VNode {
  const text = useText(QUESTION_TEXT);
  return (
    <li class={isRight ? 'is-key' : ''}>
      <span class={badge || isRight ? 'projected-badge' : ''}>
        {badge ?? (isRight && <Icon name="tick" />)}
      </span>
      <span class="tally-answer">
        {isRight && <span class="unseen">{text.isRight} </span>}
        {children}
      </span>
      <span class="tally-count" style={{ '--share': count / Math.max(1, most) }}>
        <span class="unseen">: </span>
        {count}
      </span>
    </li>
  );
}

function ChoiceLines({ asked, language, reveal: { tally } }: RevealProps): VNode {
  const most = Math.max(...tally.map(({ count }) => count));
  const badges = badgesFor(asked);
  return (
    <>
      {asked.options.map(({ id, formattedText, imageUrl }, index) => {
        const { isRight = false, count = 0 } = tally.find(({ optionId }) => optionId === id) ?? {};
        const isWorded = !imageUrl || asked.showsCaptions;
        return (
          // The key keeps its letter, since an explanation or another option may name it.
          <Line key={id} badge={badges[index]} {...{ isRight, count, most }}>
            <span lang={language}>
              {imageUrl && <img src={imageUrl} alt={isWorded ? '' : plainText(formattedText, true)} />}
              {isWorded && <RichText text={formattedText} isAnswer />}
            </span>
            {isRight && <Icon name="tick" />}
          </Line>
        );
      })}
    </>
  );
}

const Words = ({ text, language }: { text: string; language: string }): VNode => (
  <span lang={language}>
    <RichText text={text} isAnswer />
  </span>
);

function TypedLines({ language, reveal, answeredCount }: RevealProps): VNode | null {
  const { others } = useText(PROJECTED_TEXT);
  const [whole] = partTallies(reveal, answeredCount);
  if (!whole) return null;
  const { formattedKey, rightCount, wrong, otherCount } = whole;
  const most = Math.max(rightCount, otherCount, ...wrong.map(({ count }) => count));
  return (
    <>
      <Line isRight count={rightCount} most={most}>
        <Words text={formattedKey} language={language} />
      </Line>
      {wrong.map(({ formattedText, count }) => (
        <Line key={formattedText} {...{ count, most }}>
          <Words text={formattedText} language={language} />
        </Line>
      ))}
      {otherCount > 0 && (
        <Line count={otherCount} most={most}>
          <i>{others}</i>
        </Line>
      )}
    </>
  );
}

function PartLines({ asked, language, reveal, answeredCount }: RevealProps): VNode {
  const { othersInPart } = useText(PROJECTED_TEXT);
  const isMatch = asked.kind === 'MATCH';
  return (
    <>
      {partTallies(reveal, answeredCount).map((part, place) => (
        <Line
          key={place}
          isRight
          badge={isMatch ? null : place + 1}
          count={part.rightCount}
          most={answeredCount}
        >
          <span>
            {isMatch && (
              <span class="tally-label">
                <Words text={part.formattedLabel ?? ''} language={language} /> →{' '}
              </span>
            )}
            <Words text={part.formattedKey} language={language} />
          </span>
          <small>
            {part.wrong.map(({ formattedText, count }) => (
              <span key={formattedText}>
                <s>
                  <Words text={formattedText} language={language} />
                </s>{' '}
                ×{count}
              </span>
            ))}
            {part.otherCount > 0 && (
              <span>
                {othersInPart} ×{part.otherCount}
              </span>
            )}
          </small>
        </Line>
      ))}
    </>
  );
}

const LINES: Record<Asked['kind'], (props: RevealProps) => VNode | null> = {
  SINGLE_CHOICE: ChoiceLines,
  MULTIPLE_CHOICE: ChoiceLines,
  TEXT: TypedLines,
  NUMBER: TypedLines,
  ORDER: PartLines,
  MATCH: PartLines,
  GAPS: PartLines,
};

/** The key, how many gave each answer, and why. It names nobody. */
export function ProjectedReveal(props: RevealProps): VNode {
  const { asked, reveal } = props;
  const { parts, formattedExplanation } = reveal.solution;
  const text = useText(PROJECTED_TEXT);
  const { from, to } = languagesOf(props);
  const prompt = promptOf(asked);
  const Lines = LINES[asked.kind];
  const count = asked.slots.length || asked.options.length;
  const isInTwo = count > ONE_COLUMN;
  const drawKey = (place: number): VNode => (
    <b>
      <RichText text={parts[place]?.right[0]?.formattedText ?? ''} />
    </b>
  );
  return (
    <FittedScroll class="projected-reveal" overflowNote={text.restOnScreens}>
      <ul
        class={`projected-tally ${asked.slots.length > 0 ? 'in-parts' : ''} ${isInTwo ? 'in-two' : ''}`}
        style={{ '--rows': Math.ceil(count / 2) }}
        aria-label={text.tally}
      >
        <Lines {...props} language={to} />
      </ul>
      <div class="projected-why" lang={from}>
        {asked.imageUrl && <img class="projected-picture" src={asked.imageUrl} alt={asked.imageAlt ?? ''} />}
        <div>
          {prompt && (
            <p class="projected-asked">
              <RichText text={prompt} />
            </p>
          )}
          {asked.kind === 'GAPS' && (
            <p class="projected-filled">
              <RichText text={splitHeading(asked.formattedText).body} drawGap={drawKey} />
            </p>
          )}
          {formattedExplanation && (
            <p>
              <RichText text={formattedExplanation} />
            </p>
          )}
        </div>
      </div>
    </FittedScroll>
  );
}
