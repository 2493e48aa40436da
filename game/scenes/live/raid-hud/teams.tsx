import type { VNode } from 'preact';
import type { RaidFragment } from '../../../net/generated/live.ts';
import { useNotation, useText } from '../../../shell/shell.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import './teams.css';

const EMBLEMS: IconName[] = ['fireball', 'lightning', 'whirlwind', 'star'];

export const TeamEmblem = ({ team }: { team: number }): VNode => <Icon name={EMBLEMS[team - 1] ?? 'flag'} />;

/** `data-team` gives any element its team's colours, as `--team` and `--team-dark`. */
export function TeamBadge({ team }: { team: number }): VNode {
  return (
    <span class="team-badge" data-team={team}>
      <TeamEmblem team={team} /> {useText(RAID_TEXT).teamNames[team - 1]}
    </span>
  );
}

/**
 * Always in the teams' own order, and only a lead is marked, so that none is seen to be last. No figure is given for
 * a team that has nothing yet, nor for a team of one, whose share would be a pupil's own verdicts.
 */
export function TeamShares({ teams }: Pick<RaidFragment, 'teams'>): VNode | null {
  const text = useText(RAID_TEXT);
  const { percent } = useNotation();
  const playing = teams.flatMap(({ number, playerCount, share }) =>
    playerCount > 0 ? { number, figure: share && playerCount > 1 ? Math.round(100 * share) : null } : [],
  );
  if (playing.length === 0) return null;
  const best = Math.max(...playing.map(({ figure }) => figure ?? 0));
  const hasLead = playing.some(({ figure }) => figure !== best);
  return (
    <ul class="team-shares" aria-label={text.teams}>
      {playing.map(({ number, figure }) => (
        <li key={number} data-team={number} style={{ '--level': `${figure ?? 0}%` }}>
          <TeamEmblem team={number} />
          <span>{text.teamNames[number - 1]}</span> {figure !== null && <b>{percent(figure)}</b>}
          {hasLead && figure === best && (
            <span class="team-lead" role="img" aria-label={text.leads}>
              <Icon name="crown" />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
