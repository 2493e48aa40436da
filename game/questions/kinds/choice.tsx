import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { plainText } from '../../../rules/questions/formatting.ts';
import { useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Asked, Attempt, KindView, PlayProps } from '../kind.ts';
import { RichText } from '../rich-text.tsx';
import { spoken } from '../spoken.ts';
import { WholeSolution } from '../whole-solution.tsx';

// What the small scroll holds, in two lines of each option.
const SHORT_OPTION = 30;
const FEW_OPTIONS = 4;

const DIGITS = '1234567890';
const LETTERS = 'ABCDEFGHIJ';

const wordsOf = ({ formattedText }: { formattedText: string }): string => plainText(formattedText, true);

const hasManyOptions = ({ options }: Asked): boolean => options.length > FEW_OPTIONS;

/** Options that name lettered parts of a picture are numbered instead. */
const badgesFor = ({ options, imageUrl }: Asked): string =>
  imageUrl && options.filter((option) => /\b[A-J]\b/.test(wordsOf(option))).length > 1 ? DIGITS : LETTERS;

const chosenIn = ({ options }: Asked, { optionIds }: Attempt): string[] =>
  options.filter(({ id, removed }) => !removed && optionIds?.includes(id)).map(({ id }) => id);

function withOption({ optionIds }: Attempt, id: string, isMultiple: boolean): Attempt {
  if (!isMultiple || !optionIds) return { optionIds: [id] };
  return { optionIds: optionIds.includes(id) ? optionIds.filter((one) => one !== id) : [...optionIds, id] };
}

function Options({
  asked,
  language,
  promptId,
  attempt,
  onAttempt,
  isMultiple,
}: PlayProps & { isMultiple: boolean }): VNode {
  const text = useText(BATTLE_TEXT);
  const groupId = useId();
  const chosenIds = chosenIn(asked, attempt);
  const badges = badgesFor(asked);
  return (
    <div
      class={`options ${isMultiple ? 'multiple' : ''} ${hasManyOptions(asked) ? 'many' : ''}`}
      role={isMultiple ? 'group' : 'radiogroup'}
      aria-labelledby={promptId}
      aria-describedby={isMultiple ? groupId : undefined}
    >
      {isMultiple && (
        <p class="how" id={groupId}>
          {text.chooseAll}
        </p>
      )}
      {asked.options.map(({ id, formattedText, removed }, index) => {
        const isChosen = chosenIds.includes(id);
        return (
          <label key={id} class={`option raised ${removed ? 'removed' : ''} ${isChosen ? 'chosen' : ''}`}>
            <input
              type={isMultiple ? 'checkbox' : 'radio'}
              name={groupId}
              checked={isChosen}
              disabled={removed || !onAttempt}
              onChange={() => onAttempt?.(withOption(attempt, id, isMultiple))}
            />
            <span class="badge" aria-hidden="true">
              {removed ? <Icon name="cross" /> : badges[index]}
            </span>
            <span class="wording" lang={language}>
              <RichText text={formattedText} />
            </span>
            {isMultiple && <span class="tick-box">{isChosen && <Icon name="tick" />}</span>}
            {removed && <span class="unseen">({text.discarded})</span>}
          </label>
        );
      })}
    </div>
  );
}

const choiceView = (isMultiple: boolean): KindView => ({
  Play: (props) => <Options {...props} isMultiple={isMultiple} />,
  Solution: WholeSolution,
  answerOf: (asked, attempt) => ({ optionIds: chosenIn(asked, attempt) }),
  isLong: (asked) =>
    hasManyOptions(asked) || asked.options.some((option) => wordsOf(option).length > SHORT_OPTION),
  isTyped: () => false,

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
