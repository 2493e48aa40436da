import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  type BattleFragment,
  type DetourKind,
  type ErrorReason,
  FindGapDocument,
  type FindGapQuery,
} from '../../net/generated/operations.ts';
import { arriveAt, type GapAddress, gapQuery } from '../../shell/addresses.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { DETOUR_TEXT } from '../../text/detours.ts';
import { DetourPicture } from '../../ui/detour/picture.tsx';
import { Prizes, type Scale, usePrizes } from '../../ui/detour/prizes.tsx';
import { useKeys } from '../../ui/use-keys.ts';
import './crossroads.css';

/** The keys follow the spellbook's three. */
const WAYS: Record<DetourKind, { path: string; key: string }> = {
  CHEST: { path: '/mastermind', key: '4' },
  SHRINE: { path: '/countdown', key: '5' },
};

interface WayProps {
  scale: Scale;
  address: GapAddress;
  refusal?: ErrorReason | null;
  isBegun?: boolean;
}

function Way({ scale, address, refusal, isBegun }: WayProps): VNode {
  const { router } = useShell();
  const text = useText(DETOUR_TEXT);
  const [best] = usePrizes(scale);
  const { kind } = scale;
  const { path, key } = WAYS[kind];
  const reasons: Partial<Record<ErrorReason, string>> = {
    ALREADY_FULL: text.manaFull,
    CHEST_EMPTY: text.empty,
    NO_PHRASES: text.noPhrases,
  };
  const offer = isBegun ? text.resume[kind] : best && text.upTo(best.prize);
  const prizesId = `prizes-${kind}`;
  const take = (): void => {
    if (!refusal) router.go(path, gapQuery(address));
  };
  useKeys((event) => {
    if (event.key !== key) return;
    // Or the digit would land in the shrine's text field.
    event.preventDefault();
    take();
  });
  return (
    <div class="way">
      <button
        type="button"
        aria-disabled={Boolean(refusal)}
        aria-keyshortcuts={key}
        aria-describedby={refusal ? undefined : prizesId}
        onClick={take}
      >
        <DetourPicture of={kind} />
        <span class="plaque">
          <b>{text.names[kind]}</b> <small>{refusal ? reasons[refusal] : offer}</small>
        </span>
      </button>
      {!refusal && (
        <div class="scale plaque">
          <Prizes scale={scale} id={prizesId} />
        </div>
      )}
    </div>
  );
}

/** The chest and the shrine, standing on the road between two fights. They never take the focus. */
export function Crossroads({ battle }: { battle: BattleFragment }): VNode | null {
  const { client, router, preferences, problem, announce } = useShell();
  const text = useText(DETOUR_TEXT);
  const [gap, setGap] = useState<FindGapQuery['gap'] | null>(null);
  const address = { battleId: battle.id, monsterNumber: battle.monster.number };
  const { maxMana } = battle.settings;
  const locale = preferences.locale.value;
  const isManaFull = battle.mana >= maxMana;

  useEffect(() => {
    let isShown = true;
    function show({ gap: found }: FindGapQuery): void {
      if (!isShown) return;
      const { detour, chestRefusal, shrineRefusal } = found;
      const isNewHere = arriveAt(address);
      // It was begun in another tab or on another device.
      if (isNewHere && detour?.status === 'UNDER_WAY')
        return router.go(WAYS[detour.kind].path, gapQuery(address));
      if (isNewHere && !(chestRefusal && shrineRefusal)) announce(text.invitation);
      setGap(found);
    }
    client
      .send(FindGapDocument, { ...address, locale })
      .then(show, (error: unknown) => (problem.value = error));
    return () => (isShown = false);
  }, [battle.id, address.monsterNumber, locale, isManaFull]);

  if (!gap) return null;
  const { detour, chestRefusal, shrineRefusal } = gap;
  if (detour ? detour.status !== 'UNDER_WAY' : chestRefusal === 'NOT_BETWEEN_FIGHTS') return null;
  const scaleOf = (kind: DetourKind): Scale => ({ kind, level: battle.level, maxMana });
  return (
    <div
      class={`crossroads ${battle.monster.trick && !detour ? 'before-boss' : ''}`}
      role="group"
      aria-label={text.choice}
    >
      {detour ? (
        <Way scale={detour} address={address} isBegun />
      ) : (
        <>
          <Way scale={scaleOf('CHEST')} address={address} refusal={chestRefusal} />
          <Way scale={scaleOf('SHRINE')} address={address} refusal={shrineRefusal} />
          <p>
            <span>{text.oneOnly}</span>
          </p>
        </>
      )}
    </div>
  );
}
