import type { VNode } from 'preact';
import { LEVELS } from '../../../rules/level.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { BATTLE_KIND_TEXT } from '../../text/battle-kinds.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { LEARNING_TEXT } from '../../text/learning.ts';
import { MENU_TEXT } from '../../text/menu.ts';
import { RANKING_TEXT } from '../../text/ranking.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { ErrorLine, useErrorText } from '../../ui/field.tsx';
import { GAMES } from '../../ui/games.ts';
import type { Scenery } from '../../ui/ground.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Page } from '../../ui/page.tsx';
import { PERIODS, type RankingPresenter } from './ranking-presenter.ts';
import { ScoreTable } from './score-table.tsx';
import './ranking.css';

interface FilterProps<Value extends string> {
  label: string;
  options: readonly Value[];
  names: Record<Value, string>;
  value: Value;
  onChoose: (value: Value) => void;
}

function Filter<Value extends string>(props: FilterProps<Value>): VNode {
  const { label, options, names, value, onChoose } = props;
  return (
    <div role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          class={option === value ? 'raised chosen' : 'raised'}
          aria-pressed={option === value}
          onClick={() => option !== value && onChoose(option)}
        >
          {names[option]}
        </button>
      ))}
    </div>
  );
}

const TABS = GAMES.flatMap((game) =>
  (game === 'BATTLE' ? ([null, 'ENDLESS'] as const) : [null]).map((kind) => ({ game, kind })),
);

function Board({ presenter }: { presenter: RankingPresenter }): VNode {
  const { empty } = useText(RANKING_TEXT);
  const describe = useErrorText();
  const page = presenter.page.value;
  if (presenter.error.value) return <ErrorLine>{describe(presenter.error.value)}</ErrorLine>;
  if (!page) return <Loading />;
  if (page.scores.length > 0) return <ScoreTable scores={page.scores} recordedId={presenter.view.around} />;
  return (
    <p class="no-scores" role="status">
      <Icon name="trophy" /> {empty}
    </p>
  );
}

const SCHOOL = 'school';

/** The whole school, or one of the player's classes. */
function Circles({ presenter }: { presenter: RankingPresenter }): VNode | null {
  const text = useText(RANKING_TEXT);
  const { rankingsPublic } = useShell().policy.value;
  if (presenter.classes.length === 0) return null;
  const names = {
    ...(rankingsPublic && { [SCHOOL]: text.school }),
    ...Object.fromEntries(presenter.classes.map(({ classId, className }) => [classId, className])),
  };
  return (
    <div class="circles">
      <Filter
        label={text.among}
        options={Object.keys(names)}
        names={names}
        value={presenter.view.classId ?? SCHOOL}
        onChoose={(id) => presenter.filter({ classId: id === SCHOOL ? null : id })}
      />
    </div>
  );
}

export function RankingPanel({
  presenter,
  scenery,
}: {
  presenter: RankingPresenter;
  scenery: Scenery;
}): VNode {
  const { router } = useShell();
  const text = useText(RANKING_TEXT);
  const menu = useText(MENU_TEXT);
  const { games, levels } = useText(COMMON_TEXT);
  const { names } = useText(BATTLE_KIND_TEXT);
  const { review } = useText(LEARNING_TEXT);
  const { view, missedIn } = presenter;
  const { previousCursor, nextCursor } = presenter.page.value ?? {};
  return (
    <Page title={text.title} class="ranking" scenery={scenery}>
      <div class="game-tabs" role="group" aria-label={menu.game}>
        {TABS.map(({ game, kind }) => {
          const isShown = game === view.game && kind === view.kind;
          return (
            <Button
              key={kind ?? game}
              icon={isShown ? 'tick' : undefined}
              aria-pressed={isShown}
              onClick={() => presenter.showGame(game, kind)}
            >
              {kind ? names[kind] : games[game]}
            </Button>
          );
        })}
      </div>
      <div class="scroll hanging">
        <div class="filters">
          <Circles presenter={presenter} />
          <Filter
            label={menu.level}
            options={LEVELS}
            names={levels}
            value={view.level}
            onChoose={(level) => presenter.filter({ level })}
          />
          <Filter
            label={text.period}
            options={PERIODS}
            names={text.periods}
            value={view.period}
            onChoose={(period) => presenter.filter({ period })}
          />
        </div>
        <div class="board" aria-busy={presenter.isLoading.value}>
          <Board presenter={presenter} />
        </div>
      </div>
      <div class="pager">
        <IconButton
          icon="chevron"
          label={text.previous}
          aria-disabled={!previousCursor}
          onClick={() => presenter.turnTo(previousCursor)}
        />
        <Button primary icon="play" onClick={() => router.go('/', { game: view.game, kind: view.kind })}>
          {view.around ? text.playAgain : menu.play}
        </Button>
        <IconButton
          icon="chevron"
          label={text.next}
          aria-disabled={!nextCursor}
          onClick={() => presenter.turnTo(nextCursor)}
        />
        {missedIn && (
          <Button
            icon="book"
            onClick={() => router.go('/game-over', { game: 'BATTLE', id: missedIn, review: '1' })}
          >
            {review}
          </Button>
        )}
      </div>
    </Page>
  );
}
