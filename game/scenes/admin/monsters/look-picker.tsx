import type { VNode } from 'preact';
import { MONSTER_LOOKS, type MonsterLook } from '../../../../rules/battle/looks.ts';
import { useText } from '../../../shell/shell.ts';
import { WORLD_TEXT } from '../../../text/admin/world.ts';
import { artUrl } from '../../../ui/art.ts';

export function Portrait({ look, alt = '' }: { look: MonsterLook; alt?: string }): VNode {
  return <img class="monster-portrait" src={artUrl(`portrait-${look}.webp`)} alt={alt} />;
}

export function LookPicker({
  value,
  onChoose,
}: {
  value: MonsterLook;
  onChoose: (look: MonsterLook) => void;
}): VNode {
  const text = useText(WORLD_TEXT);
  return (
    <fieldset class="monster-looks">
      <legend>{text.look}</legend>
      {MONSTER_LOOKS.map((look) => (
        <label key={look} class="picture-choice" title={text.looks[look]}>
          <Portrait look={look} alt={text.looks[look]} />
          <input type="radio" name="look" checked={look === value} onChange={() => onChoose(look)} />
        </label>
      ))}
    </fieldset>
  );
}
