import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DoorFragment, NextStep, UnfinishedFragment } from '../../net/generated/operations.ts';
import { roomPath } from '../../shell/addresses.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { BATTLE_KIND_TEXT } from '../../text/battle-kinds.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { LEARNING_TEXT } from '../../text/learning.ts';
import { MENU_TEXT } from '../../text/menu.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { usePlace } from '../../ui/use-place.ts';
import './unfinished-banner.css';
import { addressOf } from './unfinished.ts';

const ICONS: Record<NextStep, IconName> = { PLAY: 'play', RECORD: 'trophy', REVIEW: 'book' };

function useName({ game, kind, assignment, day }: UnfinishedFragment): string {
  const { games } = useText(COMMON_TEXT);
  const { dailyCode } = useText(MENU_TEXT);
  const kinds = {
    ...useText(BATTLE_KIND_TEXT).names,
    REMATCH: useText(LEARNING_TEXT).rematch,
    MARKED: games.BATTLE,
  };
  return assignment ?? (day ? dailyCode : kind ? kinds[kind] : games[game]);
}

/** How far a game has come, its level and its points. */
export function useProgress({ kind, place, length, level, points }: UnfinishedFragment): string {
  const { levels } = useText(COMMON_TEXT);
  const text = useText(MENU_TEXT);
  const monster = usePlace({ kind: kind ?? 'MAIN', monsterCount: length ?? 0 }, place ?? 0);
  const where = place && length && (kind ? monster : text.rowOf(place, length));
  return [where, levels[level], points > 0 && text.points(points)].filter(Boolean).join(' · ');
}

function Entry({ entry }: { entry: UnfinishedFragment }): VNode {
  const { router } = useShell();
  const text = useText(MENU_TEXT);
  const { reviewMisses } = useText(LEARNING_TEXT);
  return (
    <button type="button" class="way-back button framed" onClick={() => router.go(...addressOf(entry))}>
      <Icon name={ICONS[entry.step]} />
      <span>
        {entry.misses ? reviewMisses(entry.misses) : text.steps[entry.step]}: <bdi>{useName(entry)}</bdi>
      </span>{' '}
      <small>{useProgress(entry)}</small>
    </button>
  );
}

function RoomEntry({ room: { roomId, game, title } }: { room: DoorFragment }): VNode {
  const { router } = useShell();
  return (
    <button
      type="button"
      class="way-back button framed"
      onClick={() => router.go(roomPath({ id: roomId ?? '', game }))}
    >
      <Icon name="people" />
      <span>{useText(MENU_TEXT).backToRoom[game]}</span> <small dir="auto">{title}</small>
    </button>
  );
}

interface UnfinishedBannerProps {
  /** It goes on without the player, so it comes first. */
  room: DoorFragment | null;
  entries: UnfinishedFragment[];
  /** Beside an assignment there is room only for the way to the list. */
  isBrief: boolean;
}

/** What was played last, one click from being taken up again, and the way to the rest. */
export function UnfinishedBanner({ room, entries, isBrief }: UnfinishedBannerProps): VNode {
  const { unfinishedList } = useText(MENU_TEXT);
  const { close } = useText(COMMON_TEXT);
  const [isListing, setListing] = useState(false);
  const ways = entries.map((entry) => <Entry key={entry.step + entry.id} entry={entry} />);
  if (room) ways.unshift(<RoomEntry key={room.code} room={room} />);
  const shown = isBrief ? undefined : ways[0];
  const rest = shown ? `+${ways.length - 1}` : String(ways.length);
  return (
    <section class={`unfinished-banner ${shown ? '' : 'brief'}`} aria-label={unfinishedList}>
      {shown}
      {(!shown || ways.length > 1) && (
        <Button
          icon="hourglass"
          title={unfinishedList}
          aria-label={`${rest}: ${unfinishedList}`}
          aria-haspopup="dialog"
          onClick={() => setListing(true)}
        >
          {rest}
        </Button>
      )}
      {isListing && (
        <Dialog title={unfinishedList} onDismiss={() => setListing(false)}>
          <ol>
            {ways.map((way) => (
              <li key={way.key as string}>{way}</li>
            ))}
          </ol>
          <div class="button-row">
            <Button onClick={() => setListing(false)}>{close}</Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
