import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import {
  ChangePlayerRoleDocument,
  DeletePlayerDocument,
  type ManagedPlayerFragment,
  RenamePlayerDocument,
  ResetPlayerPasswordDocument,
  type Role,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { PLAYERS_TEXT } from '../../../text/admin/players.ts';
import { RANKING_TEXT } from '../../../text/ranking.ts';
import { Select } from '../../../ui/select.tsx';
import { Confirm, FormDialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';

interface Props {
  player: ManagedPlayerFragment;
  onClose: () => void;
}

const ROLES: Role[] = ['PLAYER', 'TEACHER', 'ADMIN'];

/** An admin may be changing their own account. Null signs them out. */
function useOwnChange({ id }: ManagedPlayerFragment): (changed: ManagedPlayerFragment | null) => void {
  const { player, seat } = useShell();
  return (changed) => {
    if (player.value?.id === id) seat.take(changed);
  };
}

export function RenameDialog({ player, onClose }: Props): VNode {
  const action = useAction();
  const follow = useOwnChange(player);
  const [name, setName] = useState(player.name);
  const save = async (client: Client): Promise<void> =>
    follow((await client.send(RenamePlayerDocument, { id: player.id, name })).renamePlayer);
  return (
    <FormDialog
      title={useText(PLAYERS_TEXT).rename}
      action={action}
      fields={['name']}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label={useText(RANKING_TEXT).name}
        value={name}
        onInput={setName}
        error={action.errorAt('name')}
      />
    </FormDialog>
  );
}

export function PasswordDialog({ player, onClose }: Props): VNode {
  const text = useText(PLAYERS_TEXT);
  const action = useAction();
  const follow = useOwnChange(player);
  const [password, setPassword] = useState('');
  async function save(client: Client): Promise<void> {
    await client.send(ResetPlayerPasswordDocument, { id: player.id, password });
    follow(null);
  }
  return (
    <FormDialog
      title={text.passwordOf(player.name)}
      action={action}
      fields={['password']}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label={text.newPassword}
        type="password"
        value={password}
        onInput={setPassword}
        error={action.errorAt('password')}
      />
      <p class="admin-note">{text.passwordNote}</p>
    </FormDialog>
  );
}

export function RoleDialog({ player, onClose }: Props): VNode {
  const text = useText(PLAYERS_TEXT);
  const follow = useOwnChange(player);
  const others = ROLES.filter((other) => other !== player.role);
  const [role, setRole] = useState<Role>(player.role === 'PLAYER' ? 'TEACHER' : 'PLAYER');
  const save = async (client: Client): Promise<void> =>
    follow((await client.send(ChangePlayerRoleDocument, { id: player.id, role })).changePlayerRole);
  return (
    <Confirm
      title={text.changeRole[role]}
      submitLabel={text.changeRole[role]}
      onSubmit={save}
      onClose={onClose}
    >
      <Select label={text.role} options={others} names={text.roles} value={role} onChoose={setRole} />
      <p>{text.roleWarning[role](player.name)}</p>
    </Confirm>
  );
}

export function DeleteDialog({ player, onClose }: Props): VNode {
  const { heirNote } = useText(BANK_TEXT);
  const text = useText(PLAYERS_TEXT);
  const follow = useOwnChange(player);
  async function remove(client: Client): Promise<void> {
    await client.send(DeletePlayerDocument, { id: player.id });
    follow(null);
  }
  return (
    <Confirm title={text.removePlayer} onSubmit={remove} onClose={onClose}>
      <p>{text.playerGoes(player.name)}</p>
      {player.role !== 'PLAYER' && <p class="admin-note">{heirNote}</p>}
    </Confirm>
  );
}
