import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import {
  AddPupilsDocument,
  EnrolPupilsDocument,
  PupilListDocument,
  type PupilListQuery,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { INVITE_TEXT } from '../../../text/admin/class-invite.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { ROSTER_TEXT } from '../../../text/admin/roster.ts';
import { ERROR_TEXT } from '../../../text/errors.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import { TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';
import { pupilLabel } from '../roster/pupil-label.ts';
import type { Cards } from './sign-in-cards.tsx';

type Listed = PupilListQuery['pupilList'][number];
/** `who` is the id of a pupil whom the school has, NEW, or UNSAID while there are several to choose from. */
type Row = Listed & { isChosen: boolean; who: string };

const [NEW, UNSAID] = ['new', 'unsaid'];

const canBeAdded = ({ outcome, fault, candidates }: Listed): boolean =>
  outcome !== 'IN_CLASS' && (!fault || candidates.length > 0);

function rowOf(listed: Listed): Row {
  const [only, other] = listed.candidates;
  const isClear = !other && listed.outcome !== 'REPEATED';
  return { ...listed, isChosen: canBeAdded(listed), who: !only ? NEW : isClear ? only.id : UNSAID };
}

function ListedRow({ row, onChange }: { row: Row; onChange: (change: Partial<Row>) => void }): VNode {
  const { outcomes, inSchool } = useText(INVITE_TEXT);
  const text = useText(ROSTER_TEXT);
  const errors = useText(ERROR_TEXT);
  const name = <bdi>{row.who === NEW ? row.name : row.listed}</bdi>;
  const note = row.fault ? errors[row.fault] : row.outcome !== 'NEW' && outcomes[row.outcome];
  const people: Record<string, string> = {
    ...(row.who === UNSAID && { [UNSAID]: text.choose }),
    ...Object.fromEntries(row.candidates.map((pupil) => [pupil.id, pupilLabel(pupil)])),
    ...(!row.fault && { [NEW]: text.someoneNew }),
  };
  return (
    <li>
      {canBeAdded(row) ? (
        <Checkbox checked={row.isChosen} onToggle={(isChosen) => onChange({ isChosen })}>
          {name}
        </Checkbox>
      ) : (
        <s>{name}</s>
      )}
      {row.candidates.length > 0 && (
        <Select
          label={inSchool}
          options={Object.keys(people)}
          names={people}
          value={row.who}
          onChoose={(who) => onChange({ who })}
        />
      )}
      {note && row.who === NEW && <p class="admin-note">{note}</p>}
    </li>
  );
}

interface AddPupilsProps {
  classId: string;
  onAdded: (cards: Cards) => void;
  /** Also when nobody needed a card. */
  onClose: () => void;
}

/** Two steps: the list as pasted, then the names that it would make. */
export function AddPupils({ classId, onAdded, onClose }: AddPupilsProps): VNode {
  const text = useText(INVITE_TEXT);
  const { addPupils } = useText(ROSTER_TEXT);
  const { cancel } = useText(ADMIN_TEXT);
  const { preferences } = useShell();
  const heading = useFocus<HTMLHeadingElement>();
  const action = useAction();
  const [list, setList] = useState('');
  const [rows, setRows] = useState<Row[] | null>(null);
  const chosen = rows?.filter(({ isChosen }) => isChosen) ?? [];
  const newcomers = chosen.filter(({ who }) => who === NEW);
  const error = action.otherError('list');

  function show(step: Row[] | null): void {
    setRows(step);
    heading.current?.focus();
  }
  async function check(client: Client): Promise<void> {
    const { pupilList } = await client.send(PupilListDocument, { classId, list });
    show(pupilList.map(rowOf));
  }
  async function add(client: Client): Promise<void> {
    const playerIds = chosen.map(({ who }) => who).filter((who) => who !== NEW);
    if (playerIds.length > 0) await client.send(EnrolPupilsDocument, { classId, playerIds });
    if (newcomers.length === 0) return onClose();
    const names = newcomers.map(({ name }) => name);
    const records = newcomers.map(({ givenName, surnames }) => ({ givenName, surnames }));
    const locale = preferences.locale.value;
    onAdded((await client.send(AddPupilsDocument, { classId, names, records, locale })).addPupils);
  }
  function submit(event: Event): void {
    event.preventDefault();
    action.run(rows ? add : check);
  }

  return (
    <form class="admin-form" onSubmit={submit}>
      <h2 tabIndex={-1} ref={heading}>
        {rows ? text.checkNames : text.pasteList}
      </h2>
      {rows ? (
        <ul class="listed-pupils">
          {rows.map((row) => (
            <ListedRow
              key={row.name}
              row={row}
              onChange={(change) =>
                setRows(rows.map((other) => (other === row ? { ...row, ...change } : other)))
              }
            />
          ))}
        </ul>
      ) : (
        <TextField
          label={text.list}
          rows={9}
          value={list}
          onInput={setList}
          error={action.errorAt('list')}
          note={<p class="admin-note">{text.listNote}</p>}
        />
      )}
      {error && <ErrorLine>{error}</ErrorLine>}
      <div class="button-row">
        <Button disabled={action.isBusy} onClick={rows ? () => show(null) : onClose}>
          {rows ? text.editList : cancel}
        </Button>
        <Button
          primary
          type="submit"
          disabled={rows !== null && (chosen.length === 0 || chosen.some(({ who }) => who === UNSAID))}
          aria-disabled={action.isBusy}
        >
          {rows
            ? (newcomers.length === chosen.length ? text.createAccounts : addPupils)(chosen.length)
            : text.checkNames}
        </Button>
        <span role="status">{rows && action.isBusy && text.making}</span>
      </div>
    </form>
  );
}
