import type { VNode } from 'preact';
import type { Avatar } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../text/account.ts';
import { artUrl, mageOf } from '../../ui/art.ts';
import { Icon } from '../../ui/icon.tsx';
import '../../ui/controls.css';
import './mage-picker.css';

export const AVATARS = [
  'GLAMOROUS_WOMAN',
  'GLAMOROUS_MAN',
  'STUDIOUS_WOMAN',
  'STUDIOUS_MAN',
  'TOUGH_WOMAN',
  'TOUGH_MAN',
] as const satisfies readonly Avatar[];

interface MagePickerProps {
  chosen: Avatar | null;
  onChoose: (avatar: Avatar) => void;
}

export function MagePicker({ chosen, onChoose }: MagePickerProps): VNode {
  const text = useText(ACCOUNT_TEXT);
  return (
    <fieldset class="mage-picker">
      <legend>{text.chooseMage}</legend>
      {AVATARS.map((avatar) => (
        <label key={avatar} class={`picture-choice raised ${avatar === chosen ? 'chosen' : ''}`}>
          <input type="radio" name="mage" checked={avatar === chosen} onChange={() => onChoose(avatar)} />
          <img src={artUrl(`figure-${mageOf(avatar)}.webp`)} alt="" width={130} height={180} />
          <span>{text.mages[avatar]}</span>
          {avatar === chosen && <Icon name="tick" />}
        </label>
      ))}
    </fieldset>
  );
}
