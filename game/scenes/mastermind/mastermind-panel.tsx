import type { VNode } from 'preact';
import { useLanguage, useShell, useText } from '../../shell/shell.ts';
import type { StageArea } from '../../stage/cast.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { DETOUR_TEXT } from '../../text/detours.ts';
import { MASTERMIND_TEXT } from '../../text/mastermind.ts';
import { Button } from '../../ui/button.tsx';
import { Signpost } from '../../ui/detour/signpost.tsx';
import { TaskProgress } from '../../ui/lessons/lazy.tsx';
import { Loading } from '../../ui/loading.tsx';
import { useArea } from '../../ui/use-area.ts';
import { MuteButton } from '../../ui/sound-controls.tsx';
import { FullScreenButton, LanguageSwitch } from '../../ui/window-controls.tsx';
import { Board } from './board.tsx';
import { ChestEnding } from './chest-ending.tsx';
import { ColorChoice } from './color-choice.tsx';
import { Controls } from './controls.tsx';
import type { MastermindPresenter } from './mastermind-presenter.ts';
import { stakeOf } from './narration.ts';
import { Result } from './result.tsx';
import { Review } from './review.tsx';
import './mastermind.css';

function CurrentView({ presenter }: { presenter: MastermindPresenter }): VNode {
  const view = presenter.view.value;
  const game = presenter.game.value;
  if (view === 'colors') return <ColorChoice presenter={presenter} />;
  if (!game) return <Loading />;
  if (game.detour && view !== 'board') return <ChestEnding game={game} detour={game.detour} />;
  if (view === 'result') return <Result presenter={presenter} game={game} />;
  if (view === 'review') return <Review game={game} onBack={() => presenter.showReview(false)} />;
  return (
    <>
      <Board presenter={presenter} game={game} />
      <Controls presenter={presenter} game={game} />
    </>
  );
}

interface MastermindPanelProps {
  presenter: MastermindPresenter;
  onArea: (area: StageArea) => void;
}

export function MastermindPanel({ presenter, onArea }: MastermindPanelProps): VNode {
  const { router } = useShell();
  const common = useText(COMMON_TEXT);
  const text = useText(MASTERMIND_TEXT);
  const tower = useText(DETOUR_TEXT);
  const arena = useArea<HTMLDivElement>(onArea);
  const view = presenter.view.value;
  const game = presenter.game.value;
  const kind = game?.day ? text.daily : common.levels[game?.level ?? presenter.level];
  const battleId = presenter.battleId.value;
  const language = useLanguage();
  const stake = game && stakeOf(game, language);
  return (
    <main class="mastermind" data-view={view}>
      <header>
        <Button icon="undo" onClick={() => router.go(battleId ? '/battle' : '/', { id: battleId })}>
          {battleId ? tower.battle : common.menu}
        </Button>
        <LanguageSwitch />
        <MuteButton />
        <FullScreenButton />
      </header>
      <hgroup>
        <h1 class="title">{battleId ? tower.names.CHEST : common.games.MASTERMIND}</h1>
        {view !== 'loading' && !battleId && <p class="plaque">{kind}</p>}
        {stake && <p class="plaque">{stake}</p>}
      </hgroup>
      {game?.detour && view === 'board' && <Signpost detour={game.detour} />}
      <div class="arena" ref={arena}>
        <TaskProgress id={game?.assignmentId} />
      </div>
      <CurrentView presenter={presenter} />
    </main>
  );
}
