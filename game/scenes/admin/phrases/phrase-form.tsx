import type { VNode } from 'preact';
import { phraseFault, tidyPhrase, untypeableList } from '../../../../rules/content/phrase.ts';
import { LEVELS } from '../../../../rules/level.ts';
import { languageOf, LOCALES } from '../../../../rules/locale.ts';
import type { Client } from '../../../net/client.ts';
import {
  CreatePhraseDocument,
  type PhraseEntryFragment,
  UpdatePhraseDocument,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { CONTENT_TEXT } from '../../../text/admin/content.ts';
import { PHRASES_TEXT } from '../../../text/admin/phrases.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Select } from '../../../ui/select.tsx';
import { namesOf } from '../content/choice.tsx';
import { IMAGE_FIELDS, ImageField } from '../content/image-field.tsx';
import { useKept } from '../content/use-kept.ts';
import { useLanguageName } from '../content/use-language.ts';
import { FormDialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';

type PhraseDraft = Omit<PhraseEntryFragment, 'id' | 'ownerName'> & { id?: string };

export const PHRASE_LANGUAGES = LOCALES.map(languageOf);

interface PhraseFormProps {
  title: string;
  phrase: PhraseDraft;
  onlyImage?: boolean;
  onSaved?: (phrase: PhraseDraft) => void;
  onClose: () => void;
}

export function PhraseForm({ title, phrase, onlyImage, onSaved, onClose }: PhraseFormProps): VNode {
  const text = { ...useText(COMMON_TEXT), ...useText(CONTENT_TEXT), ...useText(PHRASES_TEXT) };
  const languages = namesOf([...PHRASE_LANGUAGES, phrase.language], useLanguageName());
  const action = useAction();
  const { draft, change, forget } = useKept(
    onlyImage ? 'phrase-image' : 'phrase',
    phrase.id ?? 'new',
    phrase,
  );
  const tidy = tidyPhrase(draft.text);
  const textError =
    action.errorAt('text') && phraseFault(tidy, draft.language) === 'PHRASE_UNTYPEABLE'
      ? text.untypeable(untypeableList(tidy, draft.language))
      : action.errorAt('text');
  async function save(client: Client): Promise<void> {
    const { id, image, imageAlt, level, language } = draft;
    const input = { text: draft.text, level, language, imageAlt, imageId: image?.id ?? null };
    await (id
      ? client.send(UpdatePhraseDocument, { id, input })
      : client.send(CreatePhraseDocument, { input }));
    onSaved?.(draft);
  }
  return (
    <FormDialog
      {...{ title, action, onClose }}
      fields={onlyImage ? IMAGE_FIELDS : ['text', ...IMAGE_FIELDS]}
      onSubmit={save}
      onFinished={forget}
    >
      {onlyImage ? (
        <p lang={phrase.language}>{phrase.text}</p>
      ) : (
        <>
          <TextField
            label={text.phrase}
            rows={3}
            value={draft.text}
            error={textError}
            onInput={(typed) => change({ text: typed.replaceAll('\n', ' ') })}
          />
          <div class="admin-toolbar">
            <Select
              label={text.level}
              options={LEVELS}
              names={text.levels}
              value={draft.level}
              onChoose={(level) => change({ level })}
            />
            <Select
              label={text.language}
              options={Object.keys(languages)}
              names={languages}
              value={draft.language}
              onChoose={(language) => change({ language })}
            />
          </div>
        </>
      )}
      <ImageField value={draft} action={action} onChange={change} />
    </FormDialog>
  );
}
