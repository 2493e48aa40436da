import type { VNode } from 'preact';
import { LEVELS } from '../../../../rules/level.ts';
import {
  type Game,
  type Level,
  type Period,
  ShowClassRankingDocument,
  TaughtRankingDocument,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { CLASS_RANKING_TEXT } from '../../../text/admin/lessons.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { RANKING_TEXT } from '../../../text/ranking.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { GAMES } from '../../../ui/games.ts';
import { Select } from '../../../ui/select.tsx';
import type { ClassTabProps } from '../classes/tab-props.ts';
import { useDraft } from '../content/use-draft.ts';
import { Table } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';

export function RankingTab({ schoolClass }: ClassTabProps): VNode {
  const { client, problem } = useShell();
  const text = useText(CLASS_RANKING_TEXT);
  const ranking = useText(RANKING_TEXT);
  const menu = useText(MENU_TEXT);
  const common = useText(COMMON_TEXT);
  const [board, change] = useDraft<{ game: Game; level: Level; period: Period }>({
    game: 'BATTLE',
    level: 'MEDIUM',
    period: 'ALL_TIME',
  });
  const { data } = useQuery(TaughtRankingDocument, { classId: schoolClass.id, ...board });
  const show = (isShown: boolean): void =>
    void client
      .send(ShowClassRankingDocument, { classId: schoolClass.id, isShown })
      .catch((error: unknown) => (problem.value = error));
  return (
    <>
      <div class="admin-toolbar in-line">
        <Select
          label={menu.game}
          options={GAMES}
          names={common.games}
          value={board.game}
          onChoose={(game) => change({ game })}
        />
        <Select
          label={menu.level}
          options={LEVELS}
          names={common.levels}
          value={board.level}
          onChoose={(level) => change({ level })}
        />
        <Select
          label={ranking.period}
          options={Object.keys(ranking.periods) as Period[]}
          names={ranking.periods}
          value={board.period}
          onChoose={(period) => change({ period })}
        />
        <Checkbox checked={schoolClass.showsRanking} onToggle={show}>
          {text.shown}
        </Checkbox>
      </div>
      <Table
        label={text.tab}
        titleColumn={1}
        rows={data?.classRanking.scores}
        columns={[
          { header: ranking.place, cell: ({ place }) => place, class: 'tight' },
          { header: ranking.name, cell: ({ playerName }) => <bdi>{playerName}</bdi> },
          { header: common.points, cell: ({ points }) => points, class: 'number' },
        ]}
      />
    </>
  );
}
