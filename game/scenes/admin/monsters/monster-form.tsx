import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AMOUNT_RANGE, MAX_MONSTER_NAME_LENGTH, POSITION_RANGE } from '../../../../rules/battle/ranges.ts';
import { languageOf, LOCALES } from '../../../../rules/locale.ts';
import type { Client } from '../../../net/client.ts';
import {
  CreateMonsterDocument,
  UpdateMonsterDocument,
  type WorldItemFragment,
  type WorldMonsterFragment,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { WORLD_TEXT } from '../../../text/admin/world.ts';
import { lookOf } from '../../../ui/art.ts';
import { FormDialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { RangeField } from '../kit/range-field.tsx';
import { wholeNumber } from '../kit/whole-number.ts';
import { useAction } from '../kit/use-action.ts';
import { chanceField, type DropDraft, dropInput, DropTable, percentOf } from './drop-table.tsx';
import { LookPicker } from './look-picker.tsx';
import { TraitFields, type Traits } from './trait-fields.tsx';

const LANGUAGES = LOCALES.map(languageOf);
const NUMBERS = ['health', 'damage', 'position'] as const;
const RANGES = { health: AMOUNT_RANGE, damage: AMOUNT_RANGE, position: POSITION_RANGE };

type NumberName = (typeof NUMBERS)[number];

/** It has no id until it is saved. */
export type MonsterDraft = Omit<WorldMonsterFragment, 'id'> & { id?: string };

interface MonsterFormProps {
  monster: MonsterDraft;
  items: WorldItemFragment[];
  onClose: () => void;
}

export function MonsterForm({ monster, items, onClose }: MonsterFormProps): VNode {
  const text = useText(WORLD_TEXT);
  const action = useAction();
  const [names, setNames] = useState(monster.names);
  const [look, setLook] = useState(lookOf(monster.look));
  const [numbers, setNumbers] = useState<Record<NumberName, number | null>>(monster);
  const { zone, weakness, trick } = monster;
  const [traits, setTraits] = useState<Traits>({ zone, weakness, trick });
  const [drops, setDrops] = useState<DropDraft[]>(
    monster.drops.map(({ item, chance }) => ({ itemId: item.id, percent: percentOf(chance) })),
  );
  async function save(client: Client): Promise<void> {
    const checked = (name: NumberName): number => wholeNumber(name, numbers[name], RANGES[name]);
    const input = {
      names,
      look,
      ...traits,
      health: checked('health'),
      damage: checked('damage'),
      position: checked('position'),
      drops: drops.map(dropInput),
    };
    if (monster.id) await client.send(UpdateMonsterDocument, { id: monster.id, input });
    else await client.send(CreateMonsterDocument, { input });
  }
  const fields = [
    ...LANGUAGES.map((language) => `names.${language}`),
    ...NUMBERS,
    ...drops.map((_, index) => chanceField(index)),
  ];
  return (
    <FormDialog
      title={monster.id ? text.editMonster : text.addMonster}
      action={action}
      fields={fields}
      onSubmit={save}
      onClose={onClose}
    >
      <div class="monster-fields">
        {LANGUAGES.map((language) => (
          <TextField
            key={language}
            label={text.nameIn[language]}
            value={names[language]}
            maxLength={MAX_MONSTER_NAME_LENGTH}
            error={action.errorAt(`names.${language}`)}
            onInput={(name) => setNames({ ...names, [language]: name })}
          />
        ))}
      </div>
      <LookPicker value={look} onChoose={setLook} />
      <div class="monster-fields">
        {NUMBERS.map((name) => (
          <RangeField
            key={name}
            label={text[name]}
            range={RANGES[name]}
            value={numbers[name]}
            isRefused={action.errorAt(name) !== null}
            onInput={(value) => setNumbers({ ...numbers, [name]: value })}
          />
        ))}
      </div>
      <p class="admin-note">{text.strengthNote}</p>
      <TraitFields traits={traits} onChange={setTraits} />
      <DropTable drops={drops} items={items} action={action} onChange={setDrops} />
    </FormDialog>
  );
}
