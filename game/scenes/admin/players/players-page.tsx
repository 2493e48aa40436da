import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type ManagedPlayerFragment, PlayersDocument } from '../../../net/generated/admin.ts';
import { useNotation, useText } from '../../../shell/shell.ts';
import { MERGE_TEXT } from '../../../text/admin/accounts.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { PLAYERS_TEXT } from '../../../text/admin/players.ts';
import { RANKING_TEXT } from '../../../text/ranking.ts';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/select.tsx';
import { SearchField } from '../kit/fields.tsx';
import { PAGE_SIZE, Pager, Table } from '../kit/lists.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';
import { DeletionRequests } from './deletion-requests.tsx';
import { MergeDialog } from './merge-dialog.tsx';
import { DeleteDialog, PasswordDialog, RenameDialog, RoleDialog } from './player-dialogs.tsx';

const GROUPS = {
  ALL: {},
  ADMIN: { role: 'ADMIN' },
  TEACHER: { role: 'TEACHER' },
  PLAYER: { role: 'PLAYER', isGuest: false },
  GUEST: { isGuest: true },
} as const;

type Group = keyof typeof GROUPS;

export function PlayersPage(): VNode {
  const text = useText(PLAYERS_TEXT);
  const common = useText(ADMIN_TEXT);
  const { merge } = useText(MERGE_TEXT);
  const { date } = useNotation();
  const [view, setView] = useState({ search: '', group: 'ALL' as Group, offset: 0 });
  const { search, group, offset } = view;
  const { data } = useQuery(PlayersDocument, { search, ...GROUPS[group], first: PAGE_SIZE, offset });
  const { dialog, open, close } = useDialog();
  const opener = (label: string, Dialog: typeof RenameDialog, player: ManagedPlayerFragment): VNode => (
    <Button onClick={() => open(<Dialog player={player} onClose={close} />)}>{label}</Button>
  );
  return (
    <AdminPage
      tools={
        <>
          <SearchField
            label={common.search}
            value={search}
            onInput={(typed) => setView({ ...view, search: typed, offset: 0 })}
          />
          <Select
            label={text.role}
            options={Object.keys(GROUPS) as Group[]}
            names={{ ALL: common.all, ...text.roles }}
            value={group}
            onChoose={(chosen) => setView({ ...view, group: chosen, offset: 0 })}
          />
        </>
      }
      footer={
        <Pager
          offset={offset}
          total={data?.players.total ?? 0}
          onTurn={(to) => setView({ ...view, offset: to })}
        />
      }
    >
      <DeletionRequests />
      <Table
        label={useText(FRAME_TEXT).pages.players}
        rows={data?.players.players}
        columns={[
          { header: useText(RANKING_TEXT).name, cell: ({ player }) => <bdi>{player.name}</bdi> },
          { header: text.role, cell: ({ player }) => text.roles[player.isGuest ? 'GUEST' : player.role] },
          { header: text.since, cell: ({ createdAt }) => date(createdAt), class: 'quiet' },
          { header: text.scores, cell: ({ scoreCount }) => scoreCount, class: 'number' },
          {
            header: <span class="unseen">{common.actions}</span>,
            cell: ({ player }) => (
              <div class="row-actions">
                {!player.isGuest && opener(text.role, RoleDialog, player)}
                {!player.isGuest && opener(text.password, PasswordDialog, player)}
                {opener(text.rename, RenameDialog, player)}
                {!player.isGuest && player.role === 'PLAYER' && (
                  <Button
                    class="merge-accounts-button"
                    onClick={() => open(<MergeDialog player={player} onClose={close} />)}
                  >
                    {merge}
                  </Button>
                )}
                {opener(common.remove, DeleteDialog, player)}
              </div>
            ),
          },
        ]}
      />
      {dialog}
    </AdminPage>
  );
}
