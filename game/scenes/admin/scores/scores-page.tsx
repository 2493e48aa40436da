import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Level, LEVELS } from '../../../../rules/level.ts';
import {
  type Game,
  RankingEntriesDocument,
  RemoveRankingEntryDocument,
} from '../../../net/generated/admin.ts';
import { useNotation, useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { PLAYERS_TEXT } from '../../../text/admin/players.ts';
import { BATTLE_KIND_TEXT } from '../../../text/battle-kinds.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { RANKING_TEXT } from '../../../text/ranking.ts';
import { Button } from '../../../ui/button.tsx';
import { GAMES } from '../../../ui/games.ts';
import { Select } from '../../../ui/select.tsx';
import { Confirm } from '../kit/dialogs.tsx';
import { SearchField } from '../kit/fields.tsx';
import { PAGE_SIZE, Pager, Table } from '../kit/lists.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';

interface View {
  search: string;
  game: Game | null;
  level: Level | null;
  offset: number;
}

export function ScoresPage(): VNode {
  const text = useText(PLAYERS_TEXT);
  const common = useText(ADMIN_TEXT);
  const ranking = useText(RANKING_TEXT);
  const { games, levels, points: pointsHeader } = useText(COMMON_TEXT);
  const { names } = useText(BATTLE_KIND_TEXT);
  const { number, date } = useNotation();
  const [view, setView] = useState<View>({ search: '', game: null, level: null, offset: 0 });
  const { data } = useQuery(RankingEntriesDocument, { ...view, first: PAGE_SIZE });
  const { dialog, open, close } = useDialog();
  const show = (change: Partial<View>): void => setView({ ...view, offset: 0, ...change });
  const remove = (id: string, warning: string): void =>
    open(
      <Confirm
        title={text.removeScore}
        onSubmit={(client) => client.send(RemoveRankingEntryDocument, { id })}
        onClose={close}
      >
        <p>{warning}</p>
      </Confirm>,
    );
  return (
    <AdminPage
      tools={
        <>
          <SearchField label={common.search} value={view.search} onInput={(search) => show({ search })} />
          <Select<Game | ''>
            label={text.game}
            options={['', ...GAMES]}
            names={{ '': common.all, ...games }}
            value={view.game ?? ''}
            onChoose={(game) => show({ game: game || null })}
          />
          <Select<Level | ''>
            label={text.level}
            options={['', ...LEVELS]}
            names={{ '': common.all, ...levels }}
            value={view.level ?? ''}
            onChoose={(level) => show({ level: level || null })}
          />
        </>
      }
      footer={
        <Pager
          offset={view.offset}
          total={data?.rankingEntries.total ?? 0}
          onTurn={(offset) => show({ offset })}
        />
      }
    >
      <Table
        label={useText(FRAME_TEXT).pages.scores}
        rows={data?.rankingEntries.entries}
        columns={[
          {
            header: ranking.name,
            cell: ({ playerName, isGuest }) => (
              <>
                <bdi>{playerName}</bdi> {isGuest && <small>({ranking.guest})</small>}
              </>
            ),
          },
          {
            header: text.game,
            cell: ({ game, endless, level }) => `${endless ? names.ENDLESS : games[game]} · ${levels[level]}`,
          },
          { header: pointsHeader, cell: ({ points }) => number(points), class: 'number' },
          {
            header: text.date,
            cell: ({ recordedAt }) => date(recordedAt, { dateStyle: 'short', timeStyle: 'short' }),
          },
          {
            header: <span class="unseen">{common.actions}</span>,
            cell: ({ id, playerName, points }) => (
              <div class="row-actions">
                <Button onClick={() => remove(id, text.scoreGoes(playerName, points))}>
                  {common.remove}
                </Button>
              </div>
            ),
          },
        ]}
      />
      {dialog}
    </AdminPage>
  );
}
