import type { VNode } from 'preact';
import type { BattleFragment } from '../../net/generated/operations.ts';
import { useLanguage, useShell, useText } from '../../shell/shell.ts';
import { BATTLE_KIND_TEXT } from '../../text/battle-kinds.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { MARKED_BATTLE_TEXT } from '../../text/marked-battle.ts';
import { TRAITS_TEXT } from '../../text/traits.ts';
import { lookOf, mageOf } from '../../ui/art.ts';
import { IconButton } from '../../ui/button.tsx';
import { clockText } from '../../ui/clock-text.ts';
import { Icon, type IconName, Portrait } from '../../ui/icon.tsx';
import { Meter } from '../../ui/meter.tsx';
import { MuteButton } from '../../ui/sound-controls.tsx';
import { usePlace } from '../../ui/use-place.ts';
import { FullScreenButton } from '../../ui/window-controls.tsx';
import './hud.css';
import type { LiveClock } from './live-clock.ts';
import { emblemOf } from './spellbook.tsx';
import { MapButton } from './map/tower-map.tsx';
import type { Shown } from './storyteller.ts';
import { useTimeWarnings } from '../../ui/use-time-warnings.ts';
import { TrickNote } from './trick-note.tsx';

const URGENT_SECONDS = 15;

function Gauge(props: {
  label: string;
  value: number;
  max: number;
  kind: 'health' | 'mana';
  icon?: IconName;
}): VNode {
  const { kind, icon, ...reading } = props;
  return (
    <Meter class={kind} {...reading}>
      {icon && <Icon name={icon} />} {reading.value} / {reading.max}
    </Meter>
  );
}

function Clock({ clock, battle }: { clock: LiveClock; battle: BattleFragment }): VNode {
  const text = useText(BATTLE_TEXT);
  const seconds = clock.seconds.value;
  const banked = clock.bankedSeconds.value ?? Math.ceil(battle.bankedMs / 1000);
  useTimeWarnings(seconds, banked);
  const mood = seconds === null ? 'resting' : seconds <= URGENT_SECONDS ? 'urgent' : '';
  return (
    <div class="clocks">
      <div class={`plaque timepiece countdown ${mood}`} role="timer" aria-label={text.time}>
        <Icon name="hourglass" /> {clockText(seconds ?? battle.settings.questionMs / 1000)}
      </div>
      {battle.kind !== 'MARKED' && (
        <div
          class={`plaque stat bank ${seconds === 0 ? 'draining' : ''}`}
          role="timer"
          aria-label={text.bank}
        >
          <span>
            <small>{text.bank}</small>
            <b>+{clockText(banked)}</b>
          </span>
        </div>
      )}
    </div>
  );
}

function NoClock(): VNode {
  return (
    <div class="clocks">
      <p class="plaque untimed">
        <Icon name="book" /> {useText(BATTLE_KIND_TEXT).untimed}
      </p>
    </div>
  );
}

/** Points are no part of a mark, so marked work counts its questions in their place. */
function Count({ score, questionsLeft }: { score: number; questionsLeft: number | null }): VNode {
  const { points } = useText(COMMON_TEXT);
  const marked = useText(MARKED_BATTLE_TEXT);
  const isMarked = questionsLeft !== null;
  return (
    <div
      class="plaque stat"
      role="group"
      aria-label={isMarked ? marked.questionsLeft(questionsLeft) : points}
    >
      <Icon name={isMarked ? 'book' : 'star'} />
      <span>
        <small>{isMarked ? marked.left : points}</small>
        <b>{questionsLeft ?? score}</b>
      </span>
    </div>
  );
}

export function Hud(props: {
  battle: BattleFragment;
  shown: Shown;
  clock: LiveClock;
  onPause: () => void;
}): VNode {
  const { battle, shown, clock, onPause } = props;
  const { player } = useShell();
  const text = useText(BATTLE_TEXT);
  const traits = useText(TRAITS_TEXT);
  const { monster } = shown;
  const place = usePlace(battle, monster.number);
  const monsterName = monster.names[useLanguage()];
  return (
    <header class="hud">
      <div class="fighter mage">
        <Portrait of={mageOf(player.value?.avatar)} />
        <div class="gauges">
          <Gauge
            kind="health"
            icon="heart"
            label={text.health}
            value={shown.health}
            max={battle.settings.maxHealth}
          />
          <Gauge
            kind="mana"
            icon="drop"
            label={text.mana}
            value={battle.mana}
            max={battle.settings.maxMana}
          />
        </div>
      </div>
      <div class="score">
        <Count score={shown.score} questionsLeft={battle.questionsLeft} />
        {shown.streak > 1 && (
          <p class="streak outlined" key={shown.streak}>
            {text.streak(shown.streak)}
          </p>
        )}
      </div>
      {battle.untimed ? <NoClock /> : <Clock clock={clock} battle={battle} />}
      <div class="hud-buttons">
        <IconButton
          icon="pause"
          label={text.pause}
          disabled={battle.outcome !== 'PLAYING'}
          onClick={onPause}
        />
        <MuteButton />
        <MapButton small />
        <FullScreenButton />
      </div>
      <div class="fighter monster" key={monster.number}>
        <div class="gauges">
          <h2 class="outlined">{monsterName}</h2>
          <Gauge kind="health" label={monsterName} value={monster.health} max={monster.maxHealth} />
          <p class="outlined">
            {place} · <Icon name="sword" />
            <span aria-hidden="true">{monster.damage}</span>
            <span class="unseen">{text.damage(monster.damage)}</span>
            <span class="weakness" title={`${traits.weakness}: ${text.elements[monster.weakness]}`}>
              <Icon name="target" />
              <Icon name={emblemOf(monster.weakness)} />
              <span class="unseen">
                {traits.weakness}: {text.elements[monster.weakness]}
              </span>
            </span>
          </p>
        </div>
        <Portrait of={lookOf(monster.look)} />
      </div>
      {monster.health > 0 && <TrickNote monster={monster} />}
    </header>
  );
}
