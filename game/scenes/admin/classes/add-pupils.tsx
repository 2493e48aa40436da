import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import { AddPupilsDocument, PupilListDocument, type PupilListQuery } from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { INVITE_TEXT } from '../../../text/admin/class-invite.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { ERROR_TEXT } from '../../../text/errors.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import { TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';
import type { Cards } from './sign-in-cards.tsx';

type Row = PupilListQuery['pupilList'][number] & { isChosen: boolean };

const canBeAdded = ({ outcome, fault }: Omit<Row, 'isChosen'>): boolean => outcome !== 'IN_CLASS' && !fault;

function ListedRow({ row, onToggle }: { row: Row; onToggle: (isChosen: boolean) => void }): VNode {
  const { outcomes } = useText(INVITE_TEXT);
  const errors = useText(ERROR_TEXT);
  const name = <bdi>{row.name}</bdi>;
  const note = row.fault ? errors[row.fault] : row.outcome !== 'NEW' && outcomes[row.outcome];
  return (
    <li>
      {canBeAdded(row) ? (
        <Checkbox checked={row.isChosen} onToggle={onToggle}>
          {name}
        </Checkbox>
      ) : (
        <s>{name}</s>
      )}
      {note && <p class="admin-note">{note}</p>}
    </li>
  );
}

interface AddPupilsProps {
  classId: string;
  onAdded: (cards: Cards) => void;
  onCancel: () => void;
}

/** Two steps: the list as pasted, then the names that it would make. */
export function AddPupils({ classId, onAdded, onCancel }: AddPupilsProps): VNode {
  const text = useText(INVITE_TEXT);
  const { cancel } = useText(ADMIN_TEXT);
  const { preferences } = useShell();
  const heading = useFocus<HTMLHeadingElement>();
  const action = useAction();
  const [list, setList] = useState('');
  const [rows, setRows] = useState<Row[] | null>(null);
  const names = rows?.filter(({ isChosen }) => isChosen).map(({ name }) => name) ?? [];
  const error = action.otherError('list');

  function show(step: Row[] | null): void {
    setRows(step);
    heading.current?.focus();
  }
  async function check(client: Client): Promise<void> {
    const { pupilList } = await client.send(PupilListDocument, { classId, list });
    show(pupilList.map((listed) => ({ ...listed, isChosen: canBeAdded(listed) })));
  }
  async function add(client: Client): Promise<void> {
    onAdded(
      (await client.send(AddPupilsDocument, { classId, names, locale: preferences.locale.value })).addPupils,
    );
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
              onToggle={(isChosen) =>
                setRows(rows.map((other) => (other === row ? { ...row, isChosen } : other)))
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
        <Button disabled={action.isBusy} onClick={rows ? () => show(null) : onCancel}>
          {rows ? text.editList : cancel}
        </Button>
        <Button
          primary
          type="submit"
          disabled={rows !== null && names.length === 0}
          aria-disabled={action.isBusy}
        >
          {rows ? text.createAccounts(names.length) : text.checkNames}
        </Button>
        <span role="status">{rows && action.isBusy && text.making}</span>
      </div>
    </form>
  );
}
