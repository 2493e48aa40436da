import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { MAX_SUBJECT_NAME_LENGTH } from '../../../../rules/content/limits.ts';
import { type Level, LEVELS } from '../../../../rules/level.ts';
import {
  BankSubjectsDocument,
  type TextReading,
  type WordListDirection,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { REVIEW_TEXT } from '../../../text/admin/review.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Field } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { Choice, namesOf } from '../content/choice.tsx';
import { useBank } from '../content/use-bank.ts';
import { USUAL_LANGUAGES, useLanguageName } from '../content/use-language.ts';
import { useQuery } from '../kit/use-query.ts';
import type { Choices } from './saver.ts';
import '../content/content.css';

/** What the text or the file says for itself, which each choice can overrule. */
export interface Found {
  /** Where its questions go. */
  subjects: { name: string; language: string }[];
  usualLanguage: string;
  /** Whether it says that it is only for assignments. */
  isHidden?: boolean;
  /** Left out for a format that can be read in one way only. */
  readAs?: TextReading | null;
  wordList: { left: string | null; right: string | null; direction: WordListDirection } | null;
}

interface ChoicesProps {
  found: Found;
  choices: Choices;
  onChoose: (change: Choices) => void;
}

/** As the server matches a subject by its name. */
const placeOf = (name: string, language: string): string =>
  `${language} ${name.normalize('NFC').replace(/\s+/g, ' ').toLowerCase()}`;

function WordListChoices({ found: { wordList }, choices, onChoose }: ChoicesProps): VNode | null {
  const text = useText(REVIEW_TEXT);
  const languageName = useLanguageName();
  if (!wordList) return null;
  const list = { ...wordList, ...choices.wordList };
  const choose = (change: Choices['wordList']): void =>
    onChoose({ wordList: { ...choices.wordList, ...change } });
  const languages = new Set([...USUAL_LANGUAGES, ...[list.left, list.right].flatMap((tag) => tag ?? [])]);
  const [left, right] =
    list.left && list.right && list.left !== list.right
      ? [languageName(list.left), languageName(list.right)]
      : [text.sides.left, text.sides.right];
  return (
    <>
      <Select<WordListDirection>
        label={text.direction}
        options={['LEFT_TO_RIGHT', 'RIGHT_TO_LEFT', 'BOTH']}
        names={{
          LEFT_TO_RIGHT: `${left} → ${right}`,
          RIGHT_TO_LEFT: `${right} → ${left}`,
          BOTH: text.bothWays,
        }}
        value={list.direction ?? wordList.direction}
        onChoose={(direction) => choose({ direction })}
      />
      {(['left', 'right'] as const).map((side) => (
        <Choice
          key={side}
          label={text.languageOf[side]}
          none={text.unknownLanguage}
          names={namesOf([...languages], languageName)}
          value={list[side] ?? wordList[side]}
          onChoose={(language) => choose({ [side]: language })}
        />
      ))}
    </>
  );
}

/** How it is read, and where it goes. */
export function ChoiceFields(props: ChoicesProps & { isFile?: boolean }): VNode {
  const { found, choices, onChoose, isFile } = props;
  const text = useText(REVIEW_TEXT);
  const labels = useText(IMPORT_TEXT);
  const common = useText(COMMON_TEXT);
  const hiding = useText(BANK_TEXT);
  const bank = useBank();
  const languageName = useLanguageName();
  const known = useQuery(BankSubjectsDocument, {}).data?.bankSubjects.subjects ?? [];
  const suggestions = useId();

  const names = [...new Set(found.subjects.map(({ name }) => name))];
  const inUse = new Set(found.subjects.map(({ language }) => language));
  const languages = new Set([
    ...USUAL_LANGUAGES,
    ...known.map(({ language }) => language),
    found.usualLanguage,
  ]);
  const isHidden = !(choices.inFreePlay ?? (bank.isAdmin && !found.isHidden));
  const targets = new Set(
    found.subjects.map(({ name, language }) => placeOf(choices.subject?.trim() || name, language)),
  );
  const existing = known.filter((one) => bank.holds(one) && targets.has(placeOf(one.name, one.language)));
  const alreadyOpen = existing.filter(({ inFreePlay }) => inFreePlay).map(({ name }) => name);
  const orElse = (usual: string): string => (isFile ? text.asInFile(usual) : text.automatic(usual));

  return (
    <div class="read-choices">
      {names.length > 0 && (
        <Field label={labels.subject}>
          {(attributes) => (
            <input
              {...attributes}
              list={suggestions}
              dir="auto"
              autocomplete="off"
              maxLength={MAX_SUBJECT_NAME_LENGTH}
              placeholder={names.join(', ')}
              value={choices.subject ?? (names.length > 1 ? '' : names[0])}
              onInput={({ currentTarget }) => onChoose({ subject: currentTarget.value })}
            />
          )}
        </Field>
      )}
      <datalist id={suggestions}>
        {known
          .filter((subject) => bank.holds(subject) && inUse.has(subject.language))
          .map(({ id, name }) => (
            <option key={id} value={name} />
          ))}
      </datalist>
      <Select<Level | ''>
        label={labels.level}
        options={isFile ? ['', ...LEVELS] : LEVELS}
        names={{ '': text.asInFile(common.levels.MEDIUM), ...common.levels }}
        value={choices.level ?? (isFile ? '' : 'MEDIUM')}
        onChoose={(level) => onChoose({ level: level || null })}
      />
      {found.readAs !== undefined && (
        <Choice
          label={text.readAs}
          none={
            choices.readAs || !found.readAs ? text.asItLooks : text.automatic(text.readings[found.readAs])
          }
          names={text.readings}
          value={choices.readAs}
          onChoose={(readAs) => onChoose({ readAs })}
        />
      )}
      {(!found.wordList || choices.language) && (
        <Choice
          label={common.language}
          none={choices.language && !isFile ? text.asItLooks : orElse(languageName(found.usualLanguage))}
          names={namesOf([...languages], languageName)}
          value={choices.language}
          onChoose={(language) => onChoose({ language })}
        />
      )}
      <WordListChoices {...props} />
      {(targets.size > existing.length || alreadyOpen.length > 0) && (
        <Checkbox checked={isHidden} onToggle={(isKept) => onChoose({ inFreePlay: !isKept })}>
          {hiding.onlyAssignments}
        </Checkbox>
      )}
      {isHidden && alreadyOpen.length > 0 ? (
        <p class="content-notice" role="status">
          {hiding.alreadyOpen(alreadyOpen.join(', '))}
        </p>
      ) : (
        existing.length > 0 && (
          <p class="admin-note">{text.joins(existing.map(({ name }) => name).join(', '))}</p>
        )
      )}
      {names.length > 1 && !choices.subject && <p class="admin-note">{text.severalSubjects(names.length)}</p>}
      {isFile && inUse.size > 0 && (
        <p class="admin-note">{text.filedAs([...inUse].map(languageName).join(', '))}</p>
      )}
    </div>
  );
}
