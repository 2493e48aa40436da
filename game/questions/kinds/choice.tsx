import type { VNode } from 'preact';
import { plainText } from '../../../rules/questions/formatting.ts';
import { namesOthersByNumber } from '../../../rules/questions/option-order.ts';
import { useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { QUESTION_TEXT } from '../../text/questions.ts';
import { Icon } from '../../ui/icon.tsx';
import { usePageId } from '../../ui/use-page-id.ts';
import { Ghost } from '../ghost.tsx';
import type { Asked, Attempt, KindView, PlayProps } from '../kind.ts';
import { Enlarge, LargePicture } from '../picture.tsx';
import { RichText } from '../rich-text.tsx';
import { WholeSolution } from '../shown.tsx';
import { spoken } from '../spoken.ts';
import { useDrag } from '../use-drag.ts';
import { Wording } from '../wording.tsx';
import './picture-options.css';

type Option = Asked['options'][number];

// What the small scroll holds, in two lines of each option.
const SHORT_OPTION = 30;
const FEW_OPTIONS = 4;

const DIGITS = '1234567890';
const LETTERS = 'ABCDEFGHIJ';
const NUMBERED_STATEMENT = /(?:^|[\s(])[1I][.):-]+\s/;

const wordsOf = ({ formattedText }: { formattedText: string }): string => plainText(formattedText, true);

const hasPictures = ({ options }: Asked): boolean => options.some(({ imageUrl }) => imageUrl);

const hasManyOptions = ({ options }: Asked): boolean => options.length > FEW_OPTIONS;

/** After two options that name no letter, "A and B" are those two. */
function nameLettersOfPicture({ options, imageUrl }: Asked): boolean {
  const lettered = options.map((option) => /\b[A-J]\b/.test(wordsOf(option)));
  return Boolean(imageUrl) && lettered.filter(Boolean).length > 1 && lettered.indexOf(true) < 2;
}

/** "1 and 3" are options, unless the question has numbered statements or a picture whose parts they could be. */
const nameEachOtherByNumber = (asked: Asked): boolean =>
  !asked.imageUrl &&
  !NUMBERED_STATEMENT.test(plainText(`${asked.formattedPassage ?? ''} ${asked.formattedText}`, true)) &&
  namesOthersByNumber(asked.options.map(({ formattedText }) => formattedText));

export const badgesFor = (asked: Asked): string =>
  nameLettersOfPicture(asked) || nameEachOtherByNumber(asked) ? DIGITS : LETTERS;

const chosenIn = ({ options }: Asked, { optionIds }: Attempt): string[] =>
  options.filter(({ id, removed }) => !removed && optionIds?.includes(id)).map(({ id }) => id);

function withOption({ optionIds }: Attempt, id: string, isMultiple: boolean): Attempt {
  if (!isMultiple || !optionIds) return { optionIds: [id] };
  return { optionIds: optionIds.includes(id) ? optionIds.filter((one) => one !== id) : [...optionIds, id] };
}

function Options(props: PlayProps & { isMultiple: boolean }): VNode {
  const { asked, language, promptId, attempt, onAttempt, onCast, isMultiple } = props;
  const text = useText(BATTLE_TEXT);
  const { pictures } = useText(QUESTION_TEXT);
  const groupId = usePageId();
  const chosenIds = chosenIn(asked, attempt);
  const badges = badgesFor(asked);
  const isPictured = hasPictures(asked);
  // One picture is a whole answer only in a single choice.
  const canDrag = isPictured && !isMultiple && onAttempt !== null;
  const { drag, handle } = useDrag<Option>(({ id }, over) => {
    if (!over?.closest('.casting button')) return;
    const optionIds = [id];
    onAttempt?.({ optionIds });
    onCast?.({ optionIds });
  });

  function drawOption(option: Option, index: number): VNode {
    const { id, formattedText, imageUrl, removed } = option;
    const isChosen = chosenIds.includes(id);
    const isWorded = !imageUrl || asked.showsCaptions;
    const label = (
      <label
        key={id}
        class={`option raised ${removed ? 'removed' : ''} ${isChosen ? 'chosen' : ''}`}
        {...(canDrag && !removed && handle(option))}
      >
        <input
          type={isMultiple ? 'checkbox' : 'radio'}
          name={groupId}
          checked={isChosen}
          disabled={removed || !onAttempt}
          onChange={() => onAttempt?.(withOption(attempt, id, isMultiple))}
        />
        {imageUrl && (
          <img
            src={imageUrl}
            alt={isWorded ? '' : wordsOf(option)}
            lang={language}
            translate={false}
            draggable={false}
          />
        )}
        <span class="badge" aria-hidden="true" translate={false}>
          {removed ? <Icon name="cross" /> : badges[index]}
        </span>
        {isWorded && <Wording text={formattedText} language={language} />}
        {!isWorded && !isMultiple && isChosen && <b aria-hidden="true">{pictures.chosen}</b>}
        {isMultiple && <span class="tick-box">{isChosen && <Icon name="tick" />}</span>}
        {removed && <span class="unseen">({text.discarded})</span>}
      </label>
    );
    if (!isPictured) return label;
    return (
      <div key={id} class="picture-option">
        {label}
        {imageUrl && (
          <Enlarge label={pictures.enlarge(badges[index] ?? '')} title={badges[index] ?? ''}>
            <LargePicture imageUrl={imageUrl} imageAlt={wordsOf(option)} />
          </Enlarge>
        )}
      </div>
    );
  }

  return (
    <div
      class={isPictured ? 'picture-options' : `options ${hasManyOptions(asked) ? 'many' : ''}`}
      role={isMultiple ? 'group' : 'radiogroup'}
      aria-labelledby={promptId}
      aria-describedby={isMultiple ? groupId : undefined}
    >
      {isMultiple && (
        <p class="how" id={groupId}>
          {text.chooseAll}
        </p>
      )}
      {isPictured ? <div class="cards">{asked.options.map(drawOption)}</div> : asked.options.map(drawOption)}
      {canDrag && <p class="how-to">{pictures.how}</p>}
      {drag && (
        <Ghost at={drag}>
          <span class="option raised chosen">
            {drag.item.imageUrl ? (
              <img src={drag.item.imageUrl} alt="" />
            ) : (
              <RichText text={drag.item.formattedText} />
            )}
          </span>
        </Ghost>
      )}
    </div>
  );
}

const choiceView = (isMultiple: boolean): KindView => ({
  Play: (props) => <Options {...props} isMultiple={isMultiple} />,
  Solution: (props) => <WholeSolution {...props} takesOne={!isMultiple} />,
  answerOf: (asked, attempt) => ({ optionIds: chosenIn(asked, attempt) }),
  isLong: (asked) =>
    hasPictures(asked) ||
    hasManyOptions(asked) ||
    asked.options.some((option) => wordsOf(option).length > SHORT_OPTION),
  title: (text, asked) => (hasPictures(asked) ? text.pictures.title : null),

  spoken: (asked, language) =>
    asked.options.flatMap(({ formattedText, removed }, index) =>
      removed ? [] : `${badgesFor(asked)[index]}: ${spoken(formattedText, language)}`,
    ),

  afterKey(asked, attempt, key) {
    const places = [badgesFor(asked), DIGITS].map((row) => [...row].indexOf(key.toUpperCase()));
    const option = asked.options[Math.max(...places)];
    if (!option) return null;
    return option.removed ? attempt : withOption(attempt, option.id, isMultiple);
  },
});

export const singleChoice = choiceView(false);
export const multipleChoice = choiceView(true);
