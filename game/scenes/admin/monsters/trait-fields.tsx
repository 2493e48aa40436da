import type { VNode } from 'preact';
import { ELEMENTS, type Trick, TRICKS } from '../../../../rules/battle/state.ts';
import { ZONES } from '../../../../rules/battle/zones.ts';
import type { WorldMonsterFragment } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { BATTLE_TEXT } from '../../../text/battle.ts';
import { TRAITS_TEXT } from '../../../text/traits.ts';
import { Select } from '../../../ui/select.tsx';

export type Traits = Pick<WorldMonsterFragment, 'zone' | 'weakness' | 'trick'>;

export function TraitFields({
  traits,
  onChange,
}: {
  traits: Traits;
  onChange: (traits: Traits) => void;
}): VNode {
  const text = useText(TRAITS_TEXT);
  return (
    <>
      <div class="monster-fields">
        <Select
          label={text.zone}
          options={ZONES}
          names={text.zones}
          value={traits.zone}
          onChoose={(zone) => onChange({ ...traits, zone })}
        />
        <Select
          label={text.weakness}
          options={ELEMENTS}
          names={useText(BATTLE_TEXT).elements}
          value={traits.weakness}
          onChoose={(weakness) => onChange({ ...traits, weakness })}
        />
        <Select<Trick | ''>
          label={text.trick}
          options={['', ...TRICKS]}
          names={{ '': text.noTrick, ...text.tricks }}
          value={traits.trick ?? ''}
          onChoose={(trick) => onChange({ ...traits, trick: trick || null })}
        />
      </div>
      {traits.trick && (
        <p class="admin-note">
          {text.tricks[traits.trick]}: {text.trickRules[traits.trick]}
        </p>
      )}
    </>
  );
}

export function TraitList({ traits: { zone, weakness, trick } }: { traits: Traits }): VNode {
  const text = useText(TRAITS_TEXT);
  const { elements } = useText(BATTLE_TEXT);
  return (
    <small class="monster-traits">
      {text.zones[zone]} · {text.weakness}: {elements[weakness]}
      {trick && <b> · {text.tricks[trick]}</b>}
    </small>
  );
}
