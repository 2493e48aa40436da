// Everything in this folder is sized in em, so each screen scales a piece by its font size.
import type { VNode } from 'preact';
import type { RaidFragment } from '../../../net/generated/live.ts';
import { useLanguage, useNotation, useText } from '../../../shell/shell.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { artUrl, lookOf } from '../../../ui/art.ts';
import { Icon, Portrait } from '../../../ui/icon.tsx';
import { Meter } from '../../../ui/meter.tsx';
import '../room/plaques.css';
import './gauges.css';

/** What the bars show. During a volley it lags behind the raid's own. */
export type Standing = Pick<
  RaidFragment,
  'bossHealth' | 'bossMaxHealth' | 'hoardTaken' | 'hoardSize' | 'shield' | 'maxShield'
>;

/** Once the boss has fallen, it is the hoard's bar, and fills. */
export function BossBar({ boss, standing }: { boss: RaidFragment['boss']; standing: Standing }): VNode {
  const { number } = useNotation();
  const { hoard } = useText(RAID_TEXT);
  const bossName = boss.names[useLanguage()];
  const isDown = standing.bossHealth === 0;
  const bar = isDown
    ? { class: 'hoard', label: hoard, value: standing.hoardTaken, max: standing.hoardSize }
    : { class: 'health', label: bossName, value: standing.bossHealth, max: standing.bossMaxHealth };
  return (
    <div class="raid-boss">
      <p class="outlined" aria-hidden="true">
        {bar.label}
      </p>
      <Meter key={bar.class} {...bar}>
        {number(bar.value)} / {number(bar.max)}
      </Meter>
      {isDown ? (
        <img class="medallion" src={artUrl('chest-open.webp')} alt="" />
      ) : (
        <Portrait of={lookOf(boss.look)} />
      )}
    </div>
  );
}

export function ShieldBar({ standing, isCompact }: { standing: Standing; isCompact?: boolean }): VNode {
  const text = useText(RAID_TEXT);
  const { shield, maxShield } = standing;
  const reading = isCompact ? `${text.shieldShort} ${shield}` : `${text.shield} ${shield} / ${maxShield}`;
  return (
    <div class={`raid-shield ${isCompact ? 'compact' : ''}`}>
      {!isCompact && (
        <span class="medallion">
          <Icon name="shield" />
        </span>
      )}
      <Meter class="ward" label={text.shield} value={shield} max={maxShield}>
        {isCompact && <Icon name="shield" />}
        {shield > 0 ? reading : text.shieldDown}
      </Meter>
    </div>
  );
}

interface RoundPlaqueProps {
  raid: Pick<RaidFragment, 'round' | 'roundCount' | 'isComeback'>;
  as?: 'h1' | 'h2' | 'p';
}

export function RoundPlaque({ raid, as: Tag = 'p' }: RoundPlaqueProps): VNode {
  const text = useText(RAID_TEXT);
  return (
    <Tag class={`plaque room-plaque raid-round ${raid.isComeback ? 'comeback' : ''}`}>
      {raid.isComeback && <Icon name="undo" />}
      {text.round(raid.round, raid.roundCount)}
      {raid.isComeback && <span class="unseen">: {text.comeback}</span>}
    </Tag>
  );
}

export function ReadyCount({ raid }: { raid: Pick<RaidFragment, 'answeredCount' | 'expectedCount'> }): VNode {
  return (
    <p class="plaque room-plaque raid-ready">
      <span class="raid-orb" />
      <span>
        <b key={raid.answeredCount}>{raid.answeredCount}</b> {useText(RAID_TEXT).ready(raid.expectedCount)}
      </span>
    </p>
  );
}
