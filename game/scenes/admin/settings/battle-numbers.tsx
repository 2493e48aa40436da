import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Range, SETTING_RANGES } from '../../../../rules/battle/ranges.ts';
import { type BattleSettings, DEFAULT_SETTINGS } from '../../../../rules/battle/settings.ts';
import type { Client } from '../../../net/client.ts';
import { ResetBattleSettingsDocument, UpdateBattleSettingsDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { SETTINGS_TEXT } from '../../../text/admin/settings.ts';
import { WORLD_TEXT } from '../../../text/admin/world.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Confirm } from '../kit/dialogs.tsx';
import { RangeField } from '../kit/range-field.tsx';
import { wholeNumber } from '../kit/whole-number.ts';
import { useAction } from '../kit/use-action.ts';

type Name = keyof BattleSettings;

/** Times are stored in milliseconds and shown in seconds. */
const UNITS: Record<Name, number> = {
  maxHealth: 1,
  maxMana: 1,
  questionMs: 1_000,
  removeOptionCost: 1,
  addTimeCost: 1,
  maxBankedMs: 1_000,
};
const NAMES = Object.keys(UNITS) as Name[];

const shown = (name: Name, settings: BattleSettings): number =>
  (settings[name] ?? DEFAULT_SETTINGS[name] ?? 0) / UNITS[name];

const rangeOf = (name: Name): Range => ({
  min: SETTING_RANGES[name].min / UNITS[name],
  max: SETTING_RANGES[name].max / UNITS[name],
});

type Draft = Record<Name, number | null> & { hasNoCap: boolean };

const draftOf = (settings: BattleSettings): Draft => ({
  ...(Object.fromEntries(NAMES.map((name) => [name, shown(name, settings)])) as Record<Name, number>),
  hasNoCap: settings.maxBankedMs === null,
});

export function BattleNumbers({ stored }: { stored: BattleSettings }): VNode {
  const text = useText(SETTINGS_TEXT);
  const action = useAction();
  const [draft, setDraft] = useState(draftOf(stored));
  const [saved, setSaved] = useState<Draft | null>(null);
  const [isResetting, setResetting] = useState(false);
  const names = NAMES.filter((name) => name !== 'maxBankedMs' || !draft.hasNoCap);
  const error = action.otherError(...NAMES);

  function submit(event: Event): void {
    event.preventDefault();
    action.run(async (client) => {
      const numbers = names.map(
        (name) => [name, wholeNumber(name, draft[name], rangeOf(name)) * UNITS[name]] as const,
      );
      await client.send(UpdateBattleSettingsDocument, {
        input: { maxBankedMs: null, ...Object.fromEntries(numbers) },
      });
      setSaved(draft);
    });
  }
  async function reset(client: Client): Promise<void> {
    await client.send(ResetBattleSettingsDocument, {});
    const defaults = draftOf(DEFAULT_SETTINGS);
    setDraft(defaults);
    setSaved(defaults);
  }
  const isSaved = saved === draft;

  return (
    <section>
      <h2>{useText(COMMON_TEXT).games.BATTLE}</h2>
      <p class="admin-note">{useText(WORLD_TEXT).newBattlesOnly}</p>
      <form class="admin-form" noValidate onSubmit={submit}>
        <div class="numbers">
          {names.map((name) => (
            <RangeField
              key={name}
              label={text.names[name]}
              range={rangeOf(name)}
              value={draft[name]}
              isRefused={!isSaved && action.errorAt(name) !== null}
              note={<small>{text.byDefault(shown(name, DEFAULT_SETTINGS))}</small>}
              onInput={(value) => setDraft({ ...draft, [name]: value })}
            />
          ))}
        </div>
        <Checkbox checked={draft.hasNoCap} onToggle={(hasNoCap) => setDraft({ ...draft, hasNoCap })}>
          {text.noCap}
        </Checkbox>
        {error && <ErrorLine>{error}</ErrorLine>}
        <div class="admin-toolbar">
          <Button primary type="submit" aria-disabled={action.isBusy}>
            {useText(ADMIN_TEXT).save}
          </Button>
          <Button onClick={() => setResetting(true)}>{text.reset}</Button>
          <p role="status">{isSaved && text.saved}</p>
        </div>
      </form>
      {isResetting && (
        <Confirm
          title={text.reset}
          submitLabel={text.reset}
          onSubmit={reset}
          onClose={() => setResetting(false)}
        >
          <p>{text.resetWarning}</p>
        </Confirm>
      )}
    </section>
  );
}
