import type { VNode } from 'preact';
import { plainText } from '../../../rules/questions/formatting.ts';
import { useNotation, useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { PROJECTED_TEXT } from '../../text/projected.ts';
import { QUESTION_TEXT } from '../../text/questions.ts';
import type { Asked } from '../kind.ts';
import { viewOf } from '../kinds.ts';
import { badgesFor } from '../kinds/choice.tsx';
import { splitHeading } from '../parts/gap-text.ts';
import { promptOf } from '../question-view.tsx';
import { RichText } from '../rich-text.tsx';
import { SoundPlayer } from '../sound-player.tsx';
import { FittedScroll } from './fitted-scroll.tsx';
import './question.css';

/** In letters. A longer passage would leave itself and its question too small to read. */
const LONGEST_PASSAGE = 1200;
/** In letters: an option that is longer needs a whole row. */
const HALF_A_ROW = 48;

interface ProjectedProps {
  asked: Asked;
  language: string;
}

const wordsOf = (formatted: string): string => plainText(formatted, true);

/** A question's own language, and that of its answers. */
export const languagesOf = ({ asked, language }: ProjectedProps): { from: string; to: string } =>
  asked.translation ?? { from: language, to: language };

function Options({ asked, language }: ProjectedProps): VNode {
  const { options, showsCaptions } = asked;
  const badges = badgesFor(asked);
  const isPictured = options.some(({ imageUrl }) => imageUrl);
  const isWordy =
    options.length <= 5 &&
    (Boolean(asked.formattedPassage) ||
      options.some((one) => wordsOf(one.formattedText).length > HALF_A_ROW));
  const pictureColumns = options.length > 5 ? Math.ceil(options.length / 2) : options.length;
  const columns = isPictured ? pictureColumns : isWordy ? 1 : 2;
  return (
    <ul
      class={`projected-options ${isPictured ? 'pictured' : ''}`}
      style={{ '--columns': columns }}
      lang={language}
    >
      {options.map(({ id, formattedText, imageUrl }, index) => (
        <li key={id} class="projected-card">
          {imageUrl && <img src={imageUrl} alt={showsCaptions ? '' : wordsOf(formattedText)} />}
          <span class="projected-badge" translate={false}>
            {badges[index]}
          </span>
          {(!imageUrl || showsCaptions) && <RichText text={formattedText} isAnswer />}
        </li>
      ))}
    </ul>
  );
}

function Blank({ asked, language }: ProjectedProps): VNode {
  const { typeAnswer, typeNumber } = useText(BATTLE_TEXT);
  return (
    <p class="projected-blank">
      <span class="projected-card">{asked.kind === 'NUMBER' ? typeNumber : typeAnswer}</span>
      {asked.unit && (
        <b lang={language} translate={false}>
          {asked.unit}
        </b>
      )}
    </p>
  );
}

function Tiles({ texts, label, language }: { texts: string[]; label: string; language: string }): VNode {
  return (
    <ul class="projected-tiles" aria-label={label}>
      {texts.map((text, index) => (
        <li key={index} class="projected-card" lang={language}>
          <RichText text={text} isAnswer />
        </li>
      ))}
    </ul>
  );
}

const optionTexts = ({ options }: Pick<Asked, 'options'>): string[] =>
  options.map(({ formattedText }) => formattedText);

function Order({ asked, language }: ProjectedProps): VNode {
  return <Tiles texts={optionTexts(asked)} label={useText(QUESTION_TEXT).order.items} language={language} />;
}

/** Two heaps, and not two columns, whose rows would look like pairs. */
function Match({ asked, language }: ProjectedProps): VNode {
  const { items, partners } = useText(QUESTION_TEXT).match;
  return (
    <div class="projected-match">
      <Tiles
        texts={asked.slots.map(({ formattedLabel }) => formattedLabel)}
        label={items}
        language={language}
      />
      <Tiles texts={optionTexts(asked)} label={partners} language={language} />
    </div>
  );
}

function Gaps({ asked, language }: ProjectedProps): VNode {
  const { words } = useText(QUESTION_TEXT).gaps;
  function drawGap(place: number): VNode | null {
    const slot = asked.slots[place];
    if (!slot) return null;
    return (
      <>
        <span class="projected-gap">
          <b>{place + 1}</b>
          {slot.entry === 'LIST' && <RichText text={optionTexts(slot).join(' | ')} />}
        </span>
        {slot.unit && ` ${slot.unit}`}
      </>
    );
  }
  return (
    <>
      <p class="projected-gaps" lang={language}>
        <RichText text={splitHeading(asked.formattedText).body} drawGap={drawGap} />
      </p>
      {asked.options.length > 0 && <Tiles texts={optionTexts(asked)} label={words} language={language} />}
    </>
  );
}

const BODIES: Record<Asked['kind'], (props: ProjectedProps) => VNode> = {
  SINGLE_CHOICE: Options,
  MULTIPLE_CHOICE: Options,
  TEXT: Blank,
  NUMBER: Blank,
  ORDER: Order,
  MATCH: Match,
  GAPS: Gaps,
};

function useTitle(asked: Asked): string | null | undefined {
  const { languageName } = useNotation();
  const text = useText(QUESTION_TEXT);
  const { several } = useText(PROJECTED_TEXT);
  const { translation, kind } = asked;
  if (translation) return [translation.from, translation.to].map(languageName).join(' → ');
  if (kind === 'MULTIPLE_CHOICE') return several;
  return kind === 'SINGLE_CHOICE' ? null : viewOf(asked).title?.(text, asked);
}

/** A question as a room reads it. Nothing on it takes an answer. */
export function ProjectedQuestion(props: ProjectedProps & { playsSound?: boolean }): VNode {
  const { asked, playsSound } = props;
  const { imageUrl, imageAlt, soundUrl, formattedPassage } = asked;
  const text = useText(PROJECTED_TEXT);
  const { from, to } = languagesOf(props);
  const passage = wordsOf(formattedPassage ?? '').length <= LONGEST_PASSAGE ? formattedPassage : null;
  const prompt = promptOf(asked);
  const Body = BODIES[asked.kind];
  return (
    <FittedScroll class="projected-question" title={useTitle(asked)} overflowNote={text.restOnScreens}>
      {passage && (
        <p class="projected-passage" lang={from}>
          <RichText text={passage} />
        </p>
      )}
      {imageUrl && <img class="projected-picture" src={imageUrl} alt={imageAlt ?? ''} lang={from} />}
      <div class="projected-asking">
        {formattedPassage && !passage && <p class="projected-note">{text.passageOnScreens}</p>}
        {prompt && (
          <p class="projected-prompt" lang={from}>
            <RichText text={prompt} />
          </p>
        )}
        {soundUrl && playsSound && <SoundPlayer url={soundUrl} keepsPlace startsItself />}
        <Body asked={asked} language={to} />
      </div>
    </FittedScroll>
  );
}
