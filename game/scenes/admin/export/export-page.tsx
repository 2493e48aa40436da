import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../../../rules/level.ts';
import { languageOf, LOCALES } from '../../../../rules/locale.ts';
import {
  type BankPart,
  type BankScope,
  BankSubjectsDocument,
  ExportBankDocument,
  type ExportFormat,
} from '../../../net/generated/admin.ts';
import { useLanguage, useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { EXPORT_TEXT } from '../../../text/admin/export.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { BankChoice } from '../content/bank-choice.tsx';
import { Choice, namesOf } from '../content/choice.tsx';
import { useBank } from '../content/use-bank.ts';
import { useLanguageName } from '../content/use-language.ts';
import { download } from '../kit/files.ts';
import { AdminPage } from '../kit/page.tsx';
import { useAction } from '../kit/use-action.ts';
import { useQuery } from '../kit/use-query.ts';
import { subjectNames } from '../questions/subject-names.ts';
import { Losses } from './losses.tsx';
import { Templates } from './templates.tsx';

const ONLY_PART: Partial<Record<ExportFormat, BankPart>> = {
  GIFT: 'QUESTIONS',
  MOODLE_XML: 'QUESTIONS',
  PHRASES: 'PHRASES',
};

export function ExportPage(): VNode {
  const text = useText(EXPORT_TEXT);
  const labels = useText(IMPORT_TEXT);
  const common = useText(COMMON_TEXT);
  const { all } = useText(ADMIN_TEXT);
  const languageName = useLanguageName();
  const ownLanguage = useLanguage();
  const bank = useBank();
  const action = useAction();
  const known = useQuery(BankSubjectsDocument, {}).data?.bankSubjects.subjects ?? [];
  const [format, setFormat] = useState<ExportFormat>('XLSX');
  const [part, setPart] = useState<BankPart | null>(null);
  const [language, setLanguage] = useState<string | null>(null);
  const [subjectId, setSubjectId] = useState<string | null>(null);
  const [level, setLevel] = useState<Level | null>(null);
  const [saved, setSaved] = useState<{ fileName: string; entries: number; leftOut: number } | null>(null);

  const only = ONLY_PART[format] ?? part;
  const languages = [...new Set([...LOCALES.map(languageOf), ...known.map((subject) => subject.language)])];
  const subjects = known.filter(
    (subject) => bank.holds(subject) && (!language || subject.language === language),
  );
  const subjectIds = subjectId && only !== 'PHRASES' ? [subjectId] : null;
  const filter = { scope: bank.scope, only, subjectIds, language, level };
  const error = action.otherError();

  function chooseFormat(chosen: ExportFormat): void {
    setFormat(chosen);
    setSaved(null);
    if (chosen !== 'PHRASES') return;
    // A file of phrases cannot say which language or level each line has.
    if (!language) setSubjectId(null);
    setLanguage(language ?? ownLanguage);
    setLevel(level ?? 'EASY');
  }
  function chooseBank(scope: BankScope): void {
    bank.choose(scope);
    setSubjectId(null);
  }
  function submit(event: Event): void {
    event.preventDefault();
    setSaved(null);
    action.run(async (client) => {
      const { exportBank } = await client.send(ExportBankDocument, { format, filter });
      download(exportBank);
      setSaved(exportBank);
    });
  }
  return (
    <AdminPage>
      <form class="admin-form" onSubmit={submit}>
        <div class="admin-toolbar">
          <Select
            label={text.format}
            options={Object.keys(text.formats) as ExportFormat[]}
            names={text.formats}
            value={format}
            onChoose={chooseFormat}
          />
          {!ONLY_PART[format] && (
            <Choice label={labels.contents} none={all} names={text.parts} value={part} onChoose={setPart} />
          )}
        </div>
        <p class="admin-note">{text.holds[ONLY_PART[format] ?? 'ALL']}</p>
        <div class="admin-toolbar">
          <BankChoice bank={{ ...bank, choose: chooseBank }} ofSubjects={known} />
          <Choice
            label={common.language}
            none={all}
            names={namesOf(languages, languageName)}
            value={language}
            onChoose={(tag) => {
              setLanguage(tag);
              setSubjectId(null);
            }}
          />
          {only !== 'PHRASES' && (
            <Choice
              label={labels.subject}
              none={all}
              names={subjectNames(subjects, bank.isAdmin)}
              value={subjectId}
              onChoose={setSubjectId}
            />
          )}
          <Choice label={labels.level} none={all} names={common.levels} value={level} onChoose={setLevel} />
        </div>
        <div class="button-row">
          <Button primary type="submit" aria-disabled={action.isBusy}>
            {action.isBusy ? common.loading : text.download}
          </Button>
        </div>
        {error && <ErrorLine>{error}</ErrorLine>}
        <p role="status">
          {saved && text.saved(saved.fileName, saved.entries)}{' '}
          {saved && saved.leftOut > 0 && <strong>{text.leftOut(saved.leftOut)}</strong>}
        </p>
      </form>
      {/* The key drops the account of another format or subject at once. */}
      {ONLY_PART[format] === 'QUESTIONS' && (
        <Losses key={JSON.stringify([format, filter])} format={format} filter={filter} />
      )}
      <Templates />
    </AdminPage>
  );
}
