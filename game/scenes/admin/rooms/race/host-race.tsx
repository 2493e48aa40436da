import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Level, LEVELS } from '../../../../../rules/level.ts';
import { HEAT_RANGE, USUAL_HEATS } from '../../../../../rules/live/race/state.ts';
import { languageOf, type Locale, localeOf, LOCALES } from '../../../../../rules/locale.ts';
import type { Client } from '../../../../net/client.ts';
import { HostRaceDocument, RacePhraseCountDocument } from '../../../../net/generated/admin.ts';
import { roomPath } from '../../../../shell/addresses.ts';
import { useShell, useText } from '../../../../shell/shell.ts';
import { CONTENT_TEXT } from '../../../../text/admin/content.ts';
import { RACE_DESK_TEXT } from '../../../../text/admin/race.ts';
import { ROOMS_TEXT } from '../../../../text/admin/rooms.ts';
import { COMMON_TEXT } from '../../../../text/common.ts';
import { Checkbox } from '../../../../ui/checkbox.tsx';
import { Select } from '../../../../ui/select.tsx';
import { namesOf } from '../../content/choice.tsx';
import { useLanguageName } from '../../content/use-language.ts';
import { FormDialog } from '../../kit/dialogs.tsx';
import { useAction } from '../../kit/use-action.ts';
import { useQuery } from '../../kit/use-query.ts';
import { type HostFormProps, newRoomDraft, type RoomDraft } from '../room-draft.ts';
import { ClassField, DoorSwitches } from '../room-fields.tsx';
import '../rooms.css';

const HEAT_COUNTS = Array.from({ length: HEAT_RANGE.max }, (_, less) => String(less + 1));

interface RaceDraft extends RoomDraft {
  locale: Locale;
  level: Level;
  heatCount: number;
  onlyOwn: boolean;
  /** Until it is chosen, it follows the class. */
  isFair: boolean | null;
  advancesItself: boolean;
}

interface DrawProps {
  draft: RaceDraft;
  change: (part: Partial<RaceDraft>) => void;
}

function DrawFields({ draft, change }: DrawProps): VNode {
  const text = { ...useText(COMMON_TEXT), ...useText(CONTENT_TEXT), ...useText(RACE_DESK_TEXT) };
  const languageName = useLanguageName();
  return (
    <>
      <Select
        label={text.language}
        options={LOCALES}
        names={namesOf([...LOCALES], (locale) => languageName(languageOf(locale as Locale)))}
        value={draft.locale}
        onChoose={(locale) => change({ locale })}
      />
      <Select
        label={text.level}
        options={LEVELS}
        names={text.levels}
        value={draft.level}
        onChoose={(level) => change({ level })}
      />
      <Select
        label={text.heats}
        options={HEAT_COUNTS}
        names={namesOf(HEAT_COUNTS, String)}
        value={String(draft.heatCount)}
        onChoose={(count) => change({ heatCount: Number(count) })}
      />
    </>
  );
}

export function HostRace({ seed, classes, gameChoice, onClose }: HostFormProps): VNode {
  const text = useText(RACE_DESK_TEXT);
  const { openLobby } = useText(ROOMS_TEXT);
  const { router, preferences, player } = useShell();
  const action = useAction();
  const { phrase, language, level: seededLevel, onlyOwn: seededOwn = false } = seed.race ?? {};
  const [draft, setDraft] = useState<RaceDraft>(() => ({
    ...newRoomDraft(seed, classes),
    ...{ heatCount: USUAL_HEATS, onlyOwn: seededOwn, isFair: null, advancesItself: false },
    locale: localeOf(language ?? '') ?? preferences.locale.value,
    level: seededLevel ?? 'MEDIUM',
  }));
  const change = (part: Partial<RaceDraft>): void => setDraft((before) => ({ ...before, ...part }));
  const { locale, level, onlyOwn, heatCount } = draft;
  const asked = useQuery(RacePhraseCountDocument, { locale, level, onlyOwn }, { isWanted: !phrase });
  const count = phrase ? undefined : asked.data?.racePhraseCount;
  const isFair = draft.isFair ?? draft.classId !== null;

  async function open(client: Client): Promise<void> {
    const input = { ...draft, isFair, phraseIds: phrase && [phrase.id] };
    const { hostRace } = await client.send(HostRaceDocument, { input });
    router.go(roomPath({ id: hostRace.id, game: 'RACE' }));
  }

  return (
    <FormDialog
      {...{ action, onClose }}
      title={text.hostRace}
      submitLabel={openLobby}
      isWaiting={count === 0}
      isFilledIn
      onSubmit={open}
    >
      {gameChoice}
      {phrase && (
        <p class="host-asked raised" lang={language} translate={false}>
          <strong>{phrase.text}</strong>
        </p>
      )}
      <div class="work-fields host-fields">
        {!phrase && <DrawFields {...{ draft, change }} />}
        <ClassField {...{ draft, change, classes }} />
      </div>
      {!phrase && (
        <div>
          {player.value?.role !== 'ADMIN' && (
            <Checkbox checked={onlyOwn} onToggle={(isOn) => change({ onlyOwn: isOn })}>
              {text.onlyOwn}
            </Checkbox>
          )}
          <p class="admin-note" role="status">
            {count === undefined ? '…' : count === 0 ? text.noPhrases : text.drawn(heatCount, count)}
          </p>
        </div>
      )}
      <div>
        <Checkbox checked={isFair} onToggle={(isOn) => change({ isFair: isOn })}>
          {text.isFair}
        </Checkbox>
        <p class="admin-note">{isFair ? text.fairNote : text.plainNote}</p>
      </div>
      <div class="host-switches">
        <Checkbox checked={draft.advancesItself} onToggle={(advancesItself) => change({ advancesItself })}>
          {text.advancesItself}
        </Checkbox>
        <DoorSwitches {...{ draft, change }} />
      </div>
    </FormDialog>
  );
}
