import { Fragment, type VNode } from 'preact';
import { useId } from 'preact/hooks';
import { formattedForm, plainText } from '../../../../rules/questions/formatting.ts';
import { contentOf, kindOf, shownText } from '../../../../rules/questions/question.ts';
import { RichText } from '../../../questions/rich-text.tsx';
import { Wording } from '../../../questions/wording.tsx';
import { useText } from '../../../shell/shell.ts';
import { REVIEW_TEXT } from '../../../text/admin/review.ts';
import { Icon } from '../../../ui/icon.tsx';
import { TextField } from '../kit/fields.tsx';
import { type Corrected, isChoice } from './corrected.ts';
import { type Changes, rightPlacesOf } from './corrections.ts';
import { asTyped, letterOf } from './fields.ts';

export interface AnswersProps {
  corrected: Corrected;
  onChange: (changes: Changes) => void;
  /** Its answer has been given by keyboard, and the next question that lacks one can have the focus. */
  onAnswered: () => void;
}

/** The place that a key such as B or 2 names, or else -1. */
const placeNamed = (key: string): number =>
  Math.max([...'abcdefghij'].indexOf(key), [...'123456789'].indexOf(key));

function Options({ corrected: { question, entry, changes }, onChange, onAnswered }: AnswersProps): VNode {
  const text = useText(REVIEW_TEXT);
  const name = useId();
  const options = question.options ?? [];
  const right = changes?.rightPlaces ?? rightPlacesOf(entry.question);
  const takesSeveral = question.kind === 'MULTIPLE_CHOICE' || Boolean(question.anyOneRight);

  function mark(place: number): void {
    const others = takesSeveral ? right.filter((one) => one !== place) : [];
    onChange({ rightPlaces: takesSeveral && right.includes(place) ? others : [...others, place] });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const place = placeNamed(event.key.toLowerCase());
    const isOption = place in options;
    if (!isOption && event.key !== 'Enter') return;
    event.preventDefault();
    if (isOption) mark(place);
    if (!isOption || !takesSeveral) onAnswered();
  }

  return (
    <div class="read-options" role="group" aria-label={text.tickRight} onKeyDown={onKeyDown}>
      {options.map((option, place) => (
        <label key={place}>
          <input
            type={takesSeveral ? 'checkbox' : 'radio'}
            name={name}
            checked={right.includes(place)}
            onChange={() => mark(place)}
          />
          <span class="read-letter" aria-hidden="true">
            {letterOf(place)}
          </span>
          {entry.optionImageUrls?.[place] && <img src={entry.optionImageUrls[place]} alt="" />}
          <Wording text={formattedForm(option, question.formatted ?? false)} language={entry.language} />
          {right.includes(place) && <b aria-hidden="true">{text.right}</b>}
        </label>
      ))}
    </div>
  );
}

function MissingAnswer({ corrected, onChange, onAnswered }: AnswersProps): VNode {
  const text = useText(REVIEW_TEXT);
  const [answer = '', ...others] = asTyped(corrected).rightAnswers ?? [];
  return (
    <div
      class="read-answer"
      onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && onAnswered()}
    >
      <TextField
        label={text.typeRight}
        value={answer}
        onInput={(typed) => onChange({ rightAnswers: [typed, ...others] })}
      />
    </div>
  );
}

/** What is right, part by part, and then what is offered beside it and is wrong. */
function Key({ corrected: { question, entry, fault } }: Pick<AnswersProps, 'corrected'>): VNode | null {
  const text = useText(REVIEW_TEXT);
  if (fault) return null;
  const content = contentOf(question);
  const kind = kindOf(content);
  const wrong = [
    ...(question.gaps ?? []).flatMap(
      (gap) => gap.options?.filter((one) => !gap.rightAnswers.includes(one)) ?? [],
    ),
    ...((question.kind !== 'TEXT' && question.spares) || []),
  ];
  return (
    <ul class="read-key" aria-label={text.rightAnswers}>
      {kind.mark(content, []).map(({ label, right }, place) => (
        <li key={place} lang={question.translation?.to ?? entry.language} dir="auto">
          <Icon name="tick" /> {label && <RichText text={kind.namesParts ? `${label} → ` : `(${label}) `} />}
          {right.map((one, at) => (
            <Fragment key={at}>
              {at > 0 && ' · '}
              <RichText text={shownText(one, entry.language)} />
            </Fragment>
          ))}
        </li>
      ))}
      {wrong.length > 0 && (
        <li class="admin-note">
          {text.wrongOnes(wrong.map((one) => plainText(one, content.formatted)).join(' · '))}
        </li>
      )}
    </ul>
  );
}

export function Answers(props: AnswersProps): VNode {
  const { question, entry } = props.corrected;
  if (isChoice(question)) return <Options {...props} />;
  return entry.awaitsKey ? <MissingAnswer {...props} /> : <Key corrected={props.corrected} />;
}
