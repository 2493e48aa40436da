import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BattleFragment } from '../../net/generated/operations.ts';
import { Answering } from '../../questions/answering.tsx';
import { useKeptAttempt } from '../../questions/kept-attempt.ts';
import { lengthOf, viewOf } from '../../questions/kinds.ts';
import { useText } from '../../shell/shell.ts';
import type { StageArea } from '../../stage/cast.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { BattleChip } from '../../ui/lessons/lazy.tsx';
import { Loading } from '../../ui/loading.tsx';
import { useArea } from '../../ui/use-area.ts';
import { useKeys } from '../../ui/use-keys.ts';
import type { BattlePresenter } from './battle-presenter.ts';
import './battle.css';
import { Covered } from './covered.tsx';
import { Crossroads } from './crossroads.tsx';
import { Hints } from './hints/hints.tsx';
import { Hud } from './hud.tsx';
import type { LiveClock } from './live-clock.ts';
import { TowerMap } from './map/tower-map.tsx';
import { Result } from './result.tsx';
import './scroll.css';
import { emblemOf, Spellbook } from './spellbook.tsx';
import type { Shown } from './storyteller.ts';
import { Tools } from './tools.tsx';

const LENGTH_CLASSES = { SHORT: '', BARELY_LONG: 'long barely', LONG: 'long' };

function lengthClass({ scroll, lastResult }: BattleFragment): string {
  return LENGTH_CLASSES[
    scroll ? lengthOf(scroll) : (lastResult?.imageUrl ?? lastResult?.soundUrl) ? 'BARELY_LONG' : 'SHORT'
  ];
}

interface PanelProps {
  presenter: BattlePresenter;
  clock: LiveClock;
  onArea: (area: StageArea) => void;
}

function Fight({
  presenter,
  clock,
  onArea,
  battle,
  shown,
}: PanelProps & { battle: BattleFragment; shown: Shown }): VNode {
  const text = useText(BATTLE_TEXT);
  const common = useText(COMMON_TEXT);
  const cover = presenter.cover.value;
  const { scroll, outcome } = battle;
  const [attempt, onAttempt] = useKeptAttempt(`${battle.id} ${scroll?.spell.id}`);
  useLayoutEffect(() => {
    presenter.draft = scroll && viewOf(scroll).answerOf(scroll, attempt);
  }, [scroll, attempt]);
  const canOpen = !scroll && !cover && outcome === 'PLAYING';
  useKeys(({ key }) => {
    if (key === 'Escape' && !cover && outcome === 'PLAYING') presenter.pause();
    if (key === 'Escape' && cover === 'PAUSED') presenter.resume();
  });

  function scrollFace(): VNode {
    if (cover) return <Covered key={cover} cover={cover} presenter={presenter} />;
    if (!scroll) return <Result battle={battle} aftermath={presenter.aftermath.value} />;
    return (
      <Answering
        key={scroll.spell.id}
        {...{ attempt, onAttempt }}
        asked={scroll}
        language={scroll.spell.language}
        icon={emblemOf(scroll.spell.element)}
        onCast={(cast) => presenter.act({ cast })}
      />
    );
  }

  return (
    <main
      class={`battle ${cover ? '' : lengthClass(battle)} ${scroll && !cover ? 'reading' : ''}`}
      aria-busy={presenter.busy.value}
    >
      <h1 class="unseen">{common.games.BATTLE}</h1>
      <Hud battle={battle} shown={shown} clock={clock} onPause={() => presenter.pause()} />
      <div class="arena" ref={useArea<HTMLDivElement>(onArea, { followsScroll: true })}>
        <BattleChip battle={battle} />
      </div>
      <section class="scroll" aria-label={text.question}>
        {scrollFace()}
      </section>
      <Spellbook
        spells={scroll?.chosenFrom ?? battle.spellbook}
        openId={scroll?.spell.id}
        onOpen={canOpen ? (id) => presenter.act({ openSpell: id }) : null}
      />
      {canOpen && battle.betweenFights && shown.monster.number === battle.monster.number && (
        <Crossroads battle={battle} />
      )}
      <Tools
        battle={battle}
        shown={shown}
        blocked={cover === 'TAKEN_OVER' ? cover : outcome === 'PLAYING' ? null : 'BATTLE_OVER'}
        isCovered={cover !== null}
        onAct={(action) => presenter.act(action)}
      />
      {/* They teach the bank and mana, and would take a first try's time. */}
      {battle.kind !== 'MARKED' && <Hints battle={battle} isCovered={cover !== null} />}
      <TowerMap presenter={presenter} battle={battle} />
    </main>
  );
}

export function BattlePanel(props: PanelProps): VNode {
  const battle = props.presenter.battle.value;
  const shown = props.presenter.storyteller.shown.value;
  if (battle && shown) return <Fight {...props} battle={battle} shown={shown} />;
  return (
    <main class="centred outlined">
      <Loading />
    </main>
  );
}
