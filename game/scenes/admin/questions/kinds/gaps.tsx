import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_GAPS, MAX_SPARES } from '../../../../../rules/questions/faults.ts';
import { escapeText, plainText } from '../../../../../rules/questions/formatting.ts';
import { ENTRIES } from '../../../../../rules/questions/kind.ts';
import { type Gap, marksIn } from '../../../../../rules/questions/kinds/gaps.ts';
import { splitMaths } from '../../../../../rules/questions/maths.ts';
import { keyValue } from '../../../../../rules/questions/numbers.ts';
import { useText } from '../../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../../text/admin/editor.ts';
import { ERROR_TEXT } from '../../../../text/errors.ts';
import { Button } from '../../../../ui/button.tsx';
import { ErrorLine } from '../../../../ui/field.tsx';
import { Select } from '../../../../ui/select.tsx';
import { RichField } from '../writing/rich-field.tsx';
import { type ChoiceSheet, Options, singleChoice } from './choice.tsx';
import type { Asking, EditProps, KindEditor, TextToolsProps, Writing } from './editor.ts';
import { gapSpan, markOf, renumbered } from './gap-marks.ts';
import { number } from './number.tsx';
import { isFilled, TextRows } from './rows.tsx';
import { typedText } from './text.tsx';

const list: KindEditor<ChoiceSheet> = {
  ...singleChoice,
  written(sheet, asking) {
    const { options, rightAnswers, keepsOrder, anyOneRight } = singleChoice.written(sheet, asking);
    return { options, rightAnswers, keepsOrder, anyOneRight };
  },
  Edit: (props) => <Options {...props} isSingle isInGap />,
};

function Word({ sheet, action, onChange }: EditProps<{ word: string }>): VNode {
  const label = useText(EDITOR_TEXT).word;
  const error = action.errorAt('rightAnswers');
  return <RichField {...{ label, error }} value={sheet.word} onInput={(word) => onChange({ word })} />;
}

const bank: KindEditor<{ word: string }> = {
  sheetName: 'bank',
  sheetOf: ({ rightAnswers }) => ({ word: rightAnswers?.[0] ?? '' }),
  written: ({ word }) => ({ rightAnswers: [word].filter(isFilled) }),
  fields: () => ['rightAnswers'],
  Edit: Word,
};

/** A gap is edited as the kind of question that it is like. */
const ENTRY_EDITORS: Record<Gap['kind'], KindEditor<object>> = {
  TEXT: typedText,
  NUMBER: number,
  LIST: list,
  BANK: bank,
};

interface GapSheet {
  kind: Gap['kind'];
  /** By name, as a question's are. */
  sheets: Record<string, object>;
}

interface GapsSheet {
  /** By the number in their mark. One whose mark is cut out of the text waits here for it to be pasted. */
  gaps: Record<number, GapSheet>;
  spares: string[];
  /** The marks as they were stored. They keep their numbers until they are changed, since answers refer to those. */
  storedMarks: string;
}

const BLANK_GAP: GapSheet = { kind: 'TEXT', sheets: {} };

const gapAt = ({ gaps }: GapsSheet, mark: number): GapSheet => gaps[mark] ?? BLANK_GAP;
const isTyped = (kind: Gap['kind']): boolean => ENTRY_EDITORS[kind].typedPlaces !== undefined;

const ownSheet = ({ kind, sheets }: GapSheet): object =>
  sheets[ENTRY_EDITORS[kind].sheetName] ?? ENTRY_EDITORS[kind].sheetOf({});

const withSheet = ({ sheets }: GapSheet, kind: Gap['kind'], sheet: object): GapSheet => ({
  kind,
  sheets: { ...sheets, [ENTRY_EDITORS[kind].sheetName]: sheet },
});

function writtenGap(gap: GapSheet, asking: Asking): Gap {
  const written = ENTRY_EDITORS[gap.kind].written(ownSheet(gap), asking);
  return { ...written, kind: gap.kind, rightAnswers: written.rightAnswers ?? [] };
}

/** Its first right answer, as the question's text would have it. */
function wordOf(gap: GapSheet, asking: Asking): string {
  const [word = ''] = writtenGap(gap, asking).rightAnswers;
  return isTyped(gap.kind) ? escapeText(word) : word;
}

/** A way of filling it that has not been tried yet starts with its word. */
function filledWith(gap: GapSheet, kind: Gap['kind'], word: string): GapSheet {
  const editor = ENTRY_EDITORS[kind];
  const answer = isTyped(kind) ? plainText(word, true) : word;
  const first: Writing = word ? { options: [answer, '', ''], rightAnswers: [answer] } : {};
  return withSheet(gap, kind, gap.sheets[editor.sheetName] ?? editor.sheetOf(first));
}

/** Numbers the gaps in the order of the text, and forgets those that have left it. */
function inOrder(sheet: GapsSheet, text: string): [Partial<GapsSheet>, string] {
  const gaps = Object.fromEntries(marksIn(text).map((mark, index) => [index + 1, gapAt(sheet, mark)]));
  return [{ gaps }, renumbered(text)];
}

/** The marks in the order that their gaps are saved in. */
function savedMarks({ storedMarks }: GapsSheet, text: string): number[] {
  const marks = marksIn(text);
  return String(marks) === storedMarks ? marks.sort((a, b) => a - b) : marks;
}

function likelyKind(word: string, last: GapSheet | undefined): Gap['kind'] {
  if (last && !isTyped(last.kind)) return last.kind;
  if (splitMaths(word).length > 1) return 'LIST';
  // A code such as 007 is not seven.
  return keyValue(word) === null || /^0\d/.test(word) ? 'TEXT' : 'NUMBER';
}

function MakeGap({ sheet, asking, action, textField, onChange }: TextToolsProps<GapsSheet>): VNode {
  const text = { ...useText(ERROR_TEXT), ...useText(EDITOR_TEXT) };
  const [outcome, setOutcome] = useState<{ of: string; made?: string; refusal?: string }>({ of: '' });
  const { made, refusal } = outcome.of === asking.text ? outcome : {};
  const error = refusal ?? action.errorAt('gaps');
  function make(): void {
    const field = textField.current;
    if (!field) return;
    const { text: whole, selected } = field.read();
    const [marks, span] = [marksIn(whole), gapSpan(whole, selected)];
    if (!span || marks.length >= MAX_GAPS)
      return setOutcome({ of: asking.text, refusal: span ? text.GAP_COUNT : text.noGapHere });
    const [before, word, after] = [whole.slice(0, span[0]), whole.slice(...span), whole.slice(span[1])];
    const free = [...marks, 0].map((_, index) => index + 1).find((mark) => !marks.includes(mark)) ?? 1;
    const kind = likelyKind(word, sheet.gaps[marksIn(before).at(-1) ?? marks[0] ?? 0]);
    const gaps = { ...sheet.gaps, [free]: filledWith(BLANK_GAP, kind, word) };
    const [change, marked] = inOrder({ ...sheet, gaps }, before + markOf(free) + after);
    // The cursor stays where the author was, for the next gap.
    field.write(marked, renumbered(before + markOf(free)).length);
    setOutcome({ of: marked, made: text.gapMade(plainText(word, true)) });
    onChange(change, marked);
  }
  return (
    <div class="content-row">
      <Button onClick={make}>{text.makeGap}</Button>
      <span class="admin-note">{text.gapsNote}</span>
      <span class="unseen" role="status">
        {made}
      </span>
      {error && <ErrorLine>{error}</ErrorLine>}
    </div>
  );
}

function GapFields({
  mark,
  sheet,
  asking,
  action,
  onChange,
}: EditProps<GapsSheet> & { mark: number }): VNode {
  const text = useText(EDITOR_TEXT);
  const gap = gapAt(sheet, mark);
  const editor = ENTRY_EDITORS[gap.kind];
  const error = action.errorAt(`gaps.${savedMarks(sheet, asking.text).indexOf(mark)}`);
  const set = (next: GapSheet): void => onChange({ gaps: { ...sheet.gaps, [mark]: next } });
  function putBack({ currentTarget }: { currentTarget: HTMLElement }): void {
    // The button may be about to go.
    currentTarget.closest<HTMLElement>('.gap-list')?.focus();
    onChange(...inOrder(sheet, asking.text.split(markOf(mark)).join(wordOf(gap, asking))));
  }
  return (
    <fieldset class="gap-fields admin-form">
      <legend>{text.gap(mark)}</legend>
      <div class="admin-toolbar">
        <Select
          label={text.entry}
          options={ENTRIES}
          names={text.entries}
          value={gap.kind}
          onChoose={(kind) => set(filledWith(gap, kind, wordOf(gap, asking)))}
        />
        <Button onClick={putBack}>{text.removeGap}</Button>
      </div>
      <editor.Edit
        sheet={ownSheet(gap)}
        asking={asking}
        action={{ ...action, errorAt: (field) => (field === 'rightAnswers' ? error : null) }}
        onChange={(change) => set(withSheet(gap, gap.kind, { ...ownSheet(gap), ...change }))}
      />
    </fieldset>
  );
}

function Edit(props: EditProps<GapsSheet>): VNode {
  const { sheet, asking, action, onChange } = props;
  const text = useText(EDITOR_TEXT);
  const marks = [...new Set(marksIn(asking.text))];
  return (
    <div class="gap-list admin-form" tabIndex={-1}>
      {marks.map((mark) => (
        <GapFields key={mark} mark={mark} {...props} />
      ))}
      {marks.some((mark) => gapAt(sheet, mark).kind === 'BANK') && (
        <TextRows
          legend={text.spareWords}
          rowName={text.spare}
          addLabel={text.addSpare}
          rows={sheet.spares}
          most={MAX_SPARES}
          error={action.errorAt('spares')}
          onChange={(spares) => onChange({ spares })}
        />
      )}
    </div>
  );
}

export const gaps: KindEditor<GapsSheet> = {
  sheetName: 'gaps',

  sheetOf: ({ text = '', language, gaps: stored, spares }) => ({
    gaps: Object.fromEntries(
      (stored ?? []).map((gap, index) => [
        index + 1,
        withSheet(BLANK_GAP, gap.kind, ENTRY_EDITORS[gap.kind].sheetOf({ ...gap, language })),
      ]),
    ),
    spares: spares ?? [],
    storedMarks: String(marksIn(text)),
  }),

  written: (sheet, asking) => ({
    text: String(marksIn(asking.text)) === sheet.storedMarks ? asking.text : renumbered(asking.text),
    gaps: savedMarks(sheet, asking.text).map((mark) => writtenGap(gapAt(sheet, mark), asking)),
    spares: sheet.spares.filter(isFilled),
  }),

  fields: (_, { text }) => ['gaps', 'spares', ...marksIn(text).map((_mark, index) => `gaps.${index}`)],

  Edit,
  TextTools: MakeGap,

  typedPlaces: (question) =>
    (question.gaps ?? []).flatMap(({ kind, ...gap }, index) =>
      kind === 'TEXT' || kind === 'NUMBER' ? [{ gap: index + 1, question: { ...gap, kind, text: '' } }] : [],
    ),
};
