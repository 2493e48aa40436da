import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useNotation, useShell, useText } from '../shell/shell.ts';
import { VOLUME_STEP } from '../sound/sound.ts';
import { SOUND_TEXT } from '../text/sound.ts';
import { IconButton } from './button.tsx';
import { Checkbox } from './checkbox.tsx';
import './sound-controls.css';

export function MuteButton(): VNode {
  const { sound } = useShell();
  const text = useText(SOUND_TEXT);
  const isMuted = sound.switch.value === 'MUTED';
  return (
    <IconButton
      icon={isMuted ? 'sound-off' : 'sound'}
      label={isMuted ? text.unmute : text.mute}
      onClick={() => (sound.switch.value = isMuted ? 'ON' : 'MUTED')}
    />
  );
}

function Volume(props: { label: string; volume: Signal<string>; onSet?: () => void }): VNode {
  const { label, volume, onSet } = props;
  const id = useId();
  const { off } = useText(SOUND_TEXT);
  const { percent } = useNotation();
  const shown = volume.value === '0' ? off : percent(Number(volume.value));
  return (
    <div class="volume">
      <label for={id}>{label}</label>
      <span aria-hidden="true">{shown}</span>
      <input
        id={id}
        class="slider"
        type="range"
        step={VOLUME_STEP}
        value={volume.value}
        aria-valuetext={shown}
        style={{ '--level': `${volume.value}%` }}
        onInput={({ currentTarget }) => {
          volume.value = currentTarget.value;
          onSet?.();
        }}
      />
    </div>
  );
}

export function SoundSettings(): VNode {
  const { sound } = useShell();
  const text = useText(SOUND_TEXT);
  return (
    <div class="sound-settings">
      <Volume label={text.effects} volume={sound.effectsVolume} onSet={() => sound.play('loot')} />
      <Volume label={text.music} volume={sound.musicVolume} />
      <Checkbox
        checked={sound.switch.value === 'MUTED'}
        onToggle={(isMuted) => (sound.switch.value = isMuted ? 'MUTED' : 'ON')}
      >
        {text.mute}
      </Checkbox>
    </div>
  );
}
