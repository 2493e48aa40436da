import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_SOUND_BYTES, SOUND_TYPES } from '../../../../rules/questions/sound.ts';
import { ApiError } from '../../../net/client.ts';
import { UploadSoundDocument, type UploadSoundMutation } from '../../../net/generated/admin.ts';
import { SoundPlayer } from '../../../questions/sound-player.tsx';
import { useText } from '../../../shell/shell.ts';
import { SOUNDS_TEXT } from '../../../text/admin/sounds.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { TextField } from '../kit/fields.tsx';
import { base64Of } from '../kit/files.ts';
import type { Action } from '../kit/use-action.ts';
import './content.css';

export interface Voiced {
  sound: UploadSoundMutation['uploadSound'] | null;
  transcript: string | null;
}

export const SOUND_FIELDS = ['sound', 'transcript'];

// An iPhone's picker goes by the extensions.
const ACCEPTED = [
  'audio/*',
  '.opus',
  '.oga',
  ...Object.keys(SOUND_TYPES).map((format) => `.${format}`),
].join();

interface SoundFieldProps {
  value: Voiced;
  /** The form's own, so that it cannot be saved while the sound is on its way. */
  action: Action;
  onChange: (change: Partial<Voiced>) => void;
}

export function SoundField({ value: { sound, transcript }, action, onChange }: SoundFieldProps): VNode {
  const text = useText(SOUNDS_TEXT);
  const picker = useRef<HTMLInputElement>(null);
  const [isUploading, setUploading] = useState(false);
  const error = action.errorAt('sound');
  function upload(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    if (!file) return;
    action.run(async (client) => {
      if (file.size > MAX_SOUND_BYTES)
        throw new ApiError('The sound is too large.', 'SOUND_TOO_LARGE', 'sound');
      const base64 = await base64Of(file);
      setUploading(true);
      const { uploadSound } = await client
        .send(UploadSoundDocument, { base64 })
        .finally(() => setUploading(false));
      onChange({ sound: uploadSound });
    });
  }
  return (
    <>
      <div class="content-row">
        <input
          hidden
          ref={picker}
          type="file"
          accept={ACCEPTED}
          onChange={({ currentTarget }) => upload(currentTarget)}
        />
        <Button disabled={action.isBusy} onClick={() => picker.current?.click()}>
          {text.choose}
        </Button>
        {sound && <Button onClick={() => onChange({ sound: null, transcript: null })}>{text.remove}</Button>}
        <span class="admin-note" role="status">
          {isUploading ? text.uploading : !sound && text.formats}
        </span>
      </div>
      {error && <ErrorLine>{error}</ErrorLine>}
      {sound && <SoundPlayer url={sound.url} />}
      {sound && (
        <TextField
          label={text.transcript}
          rows={3}
          value={transcript ?? ''}
          error={action.errorAt('transcript')}
          note={<p class="admin-note">{text.transcriptNote}</p>}
          onInput={(typed) => onChange({ transcript: typed })}
        />
      )}
    </>
  );
}
