// Who was in a room, as its results show them whatever the game.
import type { ComponentChildren, VNode } from 'preact';
import type { RoomResultsQuery } from '../../../net/generated/admin.ts';
import { useNotation, useText } from '../../../shell/shell.ts';
import { ROOMS_TEXT } from '../../../text/admin/rooms.ts';
import { useAddress } from '../results/address.ts';
import { type Column, GridTable, useGridFit } from '../results/grid-table.tsx';
import { keyIn, type Listed, listed, sortedBy } from '../results/results.ts';

export type Loaded = RoomResultsQuery['roomResults'];
export type Person = Loaded['people'][number] & Listed;

export interface People<Row> {
  /** With those who were removed. */
  players: (Person & Row)[];
  absent: Person[];
}

export function peopleOf<Row extends { playerId: string }>(
  { people: everyone }: Loaded,
  rows: Row[],
): People<Row> {
  const people = listed(everyone, ({ schoolId, number, name }) => schoolId ?? (number ? `#${number}` : name));
  const byPlayer = new Map(rows.map((row) => [row.playerId, row]));
  return {
    players: people.flatMap((person) => {
      const row = byPlayer.get(person.id);
      return row ? [{ ...person, ...row }] : [];
    }),
    absent: people.filter(({ attendance }) => attendance === 'ABSENT'),
  };
}

export function Absent({ people }: { people: Person[] }): VNode {
  const [{ absentCount }, { list }] = [useText(ROOMS_TEXT), useNotation()];
  return (
    <p class="room-absent">
      <b>{absentCount(people.length)}</b> <bdi>{list(people.map(({ name }) => name))}</bdi>
    </p>
  );
}

type SortKey<Player> = (player: Player, place: number) => number;

interface PlayerGridProps<Player, By extends string> {
  /** In order of surname. */
  players: Player[];
  /** Least first. */
  sortKeys: Record<By, SortKey<Player>>;
  box: ReturnType<typeof useGridFit>['box'];
  columns: Column<Player, By>[];
  footer: string;
  pickedId: string | null | undefined;
}

const isRemoved = ({ attendance }: Person): boolean => attendance === 'REMOVED';

/** With the heading of those who were removed. */
export const rowCountOf = (players: Person[]): number => players.length + Number(players.some(isRemoved));

export function PlayerGrid<Player extends Person, By extends string>(
  props: PlayerGridProps<Player, By>,
): VNode {
  const { players, sortKeys, box, columns, footer, pickedId } = props;
  const text = useText(ROOMS_TEXT);
  const { params, replace, pick } = useAddress();
  const [key, isDown] = [keyIn(sortKeys, params.sort), params.down !== null];
  const sorted = sortedBy(players, key ? sortKeys[key] : (_player, place) => place, isDown);
  const removed = sorted.filter(isRemoved);
  const apart = removed.length > 0 ? [{ heading: text.removed, rows: removed }] : [];
  const remarkOn = ({ isGuest }: Player): ComponentChildren =>
    isGuest && <small class="room-guest">{text.guest}</small>;
  return (
    <div {...box}>
      <GridTable<Player, By>
        {...{ columns, footer, pickedId, remarkOn }}
        groups={[{ rows: sorted.filter((player) => !isRemoved(player)) }, ...apart]}
        isFaint={isRemoved}
        order={{ by: key ?? 'pupil', isDown }}
        onSort={(order) => replace({ sort: order.by, down: order.isDown ? '1' : null })}
        onPick={({ id }) => pick({ pupil: id })}
      />
    </div>
  );
}
