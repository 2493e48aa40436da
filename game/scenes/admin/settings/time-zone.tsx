import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { knownTimeZone } from '../../../../rules/calendar.ts';
import { OfferTimeZoneDocument, UpdateSchoolPolicyDocument } from '../../../net/generated/admin.ts';
import { useNotation, useShell, useText } from '../../../shell/shell.ts';
import { TIME_ZONE_TEXT } from '../../../text/admin/policy.ts';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/select.tsx';
import { useAction } from '../kit/use-action.ts';

/** Gives a school with no time zone that of the admin's browser. */
export function useTimeZoneOffer(): void {
  const { client, player, policy } = useShell();
  const isWanted = player.value?.role === 'ADMIN' && !policy.value.isTimeZoneSet;
  useEffect(() => {
    // eslint-disable-next-line no-restricted-properties -- It formats nothing.
    const timeZone = knownTimeZone(new Intl.DateTimeFormat().resolvedOptions().timeZone);
    // A browser that says UTC is hiding where it is.
    if (!isWanted || !timeZone || timeZone === 'UTC') return;
    client.send(OfferTimeZoneDocument, { timeZone }).then(
      ({ offerTimeZone }) => (policy.value = offerTimeZone),
      // The admin asked for nothing, and the next visit offers it again.
      () => undefined,
    );
  }, [isWanted]);
}

/** The city first, so that typing it finds it in the list. */
function nameOf(timeZone: string): string {
  const [city = '', ...regions] = timeZone.replaceAll('_', ' ').split('/').reverse();
  return regions.length > 0 ? `${city} (${regions.join(', ')})` : city;
}

export function TimeZone(): VNode {
  const { policy } = useShell();
  const text = useText(TIME_ZONE_TEXT);
  const action = useAction();
  const { timeZone } = policy.value;
  const [picked, pick] = useState<string | null>(null);
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', timeZone])];
  const names = Object.fromEntries(zones.map((zone) => [zone, nameOf(zone)]));
  const time = useNotation().date(Date.now(), {
    timeZone,
    weekday: 'long',
    hour: 'numeric',
    minute: '2-digit',
  });

  function save(event: Event): void {
    event.preventDefault();
    action.run(async (client) => {
      const input = { timeZone: picked ?? timeZone };
      policy.value = (await client.send(UpdateSchoolPolicyDocument, { input })).updateSchoolPolicy;
    });
  }

  return (
    <section>
      <h2>{text.title}</h2>
      <p role="status">{text.now(time, nameOf(timeZone))}</p>
      <form class="admin-toolbar" onSubmit={save}>
        <Select
          label={text.label}
          options={zones.sort((one, other) => nameOf(one).localeCompare(nameOf(other)))}
          names={names}
          value={picked ?? timeZone}
          error={action.otherError()}
          onChoose={pick}
        />
        <Button type="submit" aria-disabled={action.isBusy}>
          {text.change}
        </Button>
      </form>
      <p class="admin-note">{text.note}</p>
    </section>
  );
}
