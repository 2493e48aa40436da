import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MAX_IMAGE_BYTES } from '../../../../rules/content/limits.ts';
import { ApiError } from '../../../net/client.ts';
import { type PhraseEntryFragment, UploadImageDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { CONTENT_TEXT } from '../../../text/admin/content.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { TextField } from '../kit/fields.tsx';
import { base64Of } from '../kit/files.ts';
import type { Action } from '../kit/use-action.ts';
import './content.css';

export type Illustrated = Pick<PhraseEntryFragment, 'image' | 'imageAlt'>;

export const IMAGE_FIELDS = ['image', 'imageAlt'];

interface ImageFieldProps {
  value: Illustrated;
  /** The form's own, so that it cannot be saved while the image is on its way. */
  action: Action;
  onChange: (change: Partial<Illustrated>) => void;
}

export type Picture = NonNullable<Illustrated['image']>;

interface ImagePickerProps extends Pick<ImageFieldProps, 'action'> {
  /** Where its errors belong. */
  field: string;
  /** What the picture is for, where a form has several. */
  of?: string;
  onPicked: (picture: Picture) => void;
}

export function ImagePicker({ action, field, of, onPicked }: ImagePickerProps): VNode {
  const text = useText(CONTENT_TEXT);
  const picker = useRef<HTMLInputElement>(null);
  // The form may be edited while the picture is on its way.
  const latest = useRef(onPicked);
  latest.current = onPicked;
  function upload(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    if (!file) return;
    action.run(async (client) => {
      if (file.size > MAX_IMAGE_BYTES)
        throw new ApiError('The image is too large.', 'IMAGE_TOO_LARGE', field);
      try {
        const { uploadImage } = await client.send(UploadImageDocument, { base64: await base64Of(file) });
        latest.current(uploadImage);
      } catch (error) {
        throw error instanceof ApiError && error.field
          ? new ApiError(error.message, error.reason, field)
          : error;
      }
    });
  }
  return (
    <>
      <input
        hidden
        ref={picker}
        type="file"
        accept="image/png,image/jpeg,image/webp,image/gif,image/svg+xml"
        onChange={({ currentTarget }) => upload(currentTarget)}
      />
      <Button
        aria-label={of && `${text.chooseImage}: ${of}`}
        aria-disabled={action.isBusy}
        onClick={() => action.isBusy || picker.current?.click()}
      >
        {text.chooseImage}
      </Button>
    </>
  );
}

export function ImageField({ value: { image, imageAlt }, action, onChange }: ImageFieldProps): VNode {
  const text = useText(CONTENT_TEXT);
  const error = action.errorAt('image');
  return (
    <>
      <div class="content-row">
        {image && <img class="content-thumbnail" src={image.url} alt={imageAlt ?? ''} />}
        <ImagePicker action={action} field="image" onPicked={(picked) => onChange({ image: picked })} />
        {image && (
          <Button onClick={() => onChange({ image: null, imageAlt: null })}>{text.removeImage}</Button>
        )}
      </div>
      {error && <ErrorLine>{error}</ErrorLine>}
      {image && (
        <TextField
          label={text.imageAlt}
          value={imageAlt ?? ''}
          error={action.errorAt('imageAlt')}
          note={<p class="admin-note">{text.imageAltNote}</p>}
          onInput={(typed) => onChange({ imageAlt: typed })}
        />
      )}
    </>
  );
}
