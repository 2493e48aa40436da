// The gaps that are filled where they stand: by typing, or from a list of their own.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plainText } from '../../../rules/questions/formatting.ts';
import { useText } from '../../shell/shell.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { QUESTION_TEXT } from '../../text/questions.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ErrorLine } from '../../ui/field.tsx';
import { Icon } from '../../ui/icon.tsx';
import { usePageId } from '../../ui/use-page-id.ts';
import { ANSWER_FIELD } from '../answer-field.ts';
import type { Asked } from '../kind.ts';
import { hasMaths, Wording } from '../wording.tsx';
import { ByMana } from './tiles.tsx';

/** An empty field is this wide whatever its key, and grows only with what is typed. */
const LEAST_LETTERS = { TEXT: 9, NUMBER: 5 };
/** What a closed list shows whole on a phone with large text. */
const LONGEST_LISTED = 14;

export interface GapProps {
  slot: Asked['slots'][number];
  place: number;
  name: string;
  /** The words around it, for whoever reaches it by Tab and cannot see them. */
  context: string;
  language: string;
  value: string;
  /** Null when it is only for show. */
  onValue: ((value: string) => void) | null;
  error?: string;
}

/** Enter leads on to the next empty gap, and casts from the last. */
function leadOn(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (event.key !== 'Enter' || event.isComposing) return;
  const gaps = [
    ...(event.currentTarget.closest('.gap-text')?.querySelectorAll<HTMLElement>('[data-slot]') ?? []),
  ];
  const next = gaps.slice(gaps.indexOf(event.currentTarget) + 1).find((gap) => gap.dataset.used === 'false');
  if (!next) return;
  event.preventDefault();
  event.stopPropagation();
  next.focus();
}

const sharedBy = ({ place, context, value, onValue }: GapProps): object => ({
  'data-slot': place,
  'data-used': value.trim() !== '',
  'aria-description': context,
  disabled: !onValue,
});

export function TypedGap(props: GapProps): VNode {
  const { slot, name, language, value, onValue, error } = props;
  const errorId = usePageId();
  const letters = Math.max(LEAST_LETTERS[slot.entry === 'NUMBER' ? 'NUMBER' : 'TEXT'], value.length + 1);
  return (
    <>
      <span class="gap">
        <input
          {...ANSWER_FIELD}
          {...sharedBy(props)}
          class="raised"
          style={{ '--letters': letters }}
          aria-label={slot.unit ? `${name} (${slot.unit})` : name}
          aria-invalid={Boolean(error)}
          aria-describedby={error && errorId}
          lang={language}
          value={value}
          readOnly={slot.filled !== null}
          onInput={({ currentTarget }) => onValue?.(currentTarget.value)}
          onKeyDown={leadOn}
        />
        {slot.unit && <span class="unit">{slot.unit}</span>}
        {slot.filled && <ByMana />}
      </span>
      {error && <ErrorLine id={errorId}>{error}</ErrorLine>}
    </>
  );
}

function PlainList(props: GapProps): VNode {
  const { slot, name, language, value, onValue } = props;
  const { choose } = useText(QUESTION_TEXT).gaps;
  return (
    <span class="gap">
      <select
        {...sharedBy(props)}
        class="raised"
        aria-label={name}
        value={value}
        onChange={({ currentTarget }) => onValue?.(currentTarget.value)}
      >
        <option value="">{choose}</option>
        {slot.options.map(({ id, formattedText }) => (
          <option key={id} value={id} lang={language}>
            {plainText(formattedText, true)}
          </option>
        ))}
      </select>
    </span>
  );
}

function RichList(props: GapProps): VNode {
  const { slot, name, language, value, onValue } = props;
  const { choose } = useText(QUESTION_TEXT).gaps;
  const { close } = useText(COMMON_TEXT);
  const [isOpen, setOpen] = useState(false);
  const chosen = slot.options.find(({ id }) => id === value);
  function pick(id: string): void {
    onValue?.(id === value ? '' : id);
    setOpen(false);
  }
  return (
    <>
      <button
        {...sharedBy(props)}
        type="button"
        class="tile listed"
        aria-haspopup="dialog"
        aria-disabled={slot.filled !== null}
        onClick={() => setOpen(slot.filled === null)}
      >
        <span class="unseen">{name}: </span>
        {chosen ? <Wording text={chosen.formattedText} language={language} /> : choose}
        {slot.filled ? <ByMana /> : <Icon name="chevron" />}
      </button>
      {isOpen && (
        <Dialog title={name} onDismiss={() => setOpen(false)}>
          {slot.options.map(({ id, formattedText }) => (
            <button
              key={id}
              type="button"
              class="tile"
              aria-pressed={id === value}
              data-active={id === value}
              onClick={() => pick(id)}
            >
              <Wording text={formattedText} language={language} />
            </button>
          ))}
          <Button icon="cross" onClick={() => setOpen(false)}>
            {close}
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** The browser's own list serves where it can: it shows no formatting or maths, wraps no line, and cannot be locked. */
export function ListGap(props: GapProps): VNode {
  const { options, filled } = props.slot;
  const isPlain = options.every(
    ({ formattedText: text }) => text.length <= LONGEST_LISTED && !text.includes('<') && !hasMaths(text),
  );
  return isPlain && !filled ? <PlainList {...props} /> : <RichList {...props} />;
}
