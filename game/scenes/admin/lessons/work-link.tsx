import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ClassLinkDocument } from '../../../net/generated/admin.ts';
import { workPath } from '../../../shell/addresses.ts';
import { useText } from '../../../shell/shell.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { Button } from '../../../ui/button.tsx';
import { copyFrom } from '../../../ui/copy-from.ts';
import { Field } from '../../../ui/field.tsx';
import { AddressWarning } from '../classes/address.tsx';
import { Dialog } from '../kit/dialogs.tsx';
import { useQuery } from '../kit/use-query.ts';
import './assignments.css';

interface WorkLinkProps {
  id: string;
  schoolClass: { id: string; name: string };
}

/** At the pupils' address, which need not be the one that the teacher has open. */
export function WorkLink({ id, schoolClass }: WorkLinkProps): VNode {
  const text = useText(ASSIGNMENTS_TEXT);
  const field = useRef<HTMLInputElement>(null);
  const [notice, setNotice] = useState<'copied' | 'copyByHand'>();
  const address = useQuery(ClassLinkDocument, { id: schoolClass.id, openedAt: location.origin }).data
    ?.classLink;
  const label = text.linkFor(schoolClass.name);
  async function copy(): Promise<void> {
    if (field.current?.value) setNotice((await copyFrom(field.current)) ? 'copied' : 'copyByHand');
  }
  return (
    <div>
      <div class="work-link">
        <Field label={label}>
          {(attributes) => (
            <input
              {...attributes}
              ref={field}
              type="text"
              readOnly
              value={address ? `${address.siteUrl ?? location.origin}${workPath(id)}` : ''}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          )}
        </Field>
        <Button
          icon="copy"
          aria-label={`${text.copy}: ${label}`}
          aria-disabled={!address}
          onClick={() => void copy()}
        >
          {text.copy}
        </Button>
      </div>
      <p class="admin-note" role="status">
        {notice && text[notice]}
      </p>
      <AddressWarning address={address ?? null} />
    </div>
  );
}

export function WorkLinkDialog({ onClose, ...link }: WorkLinkProps & { onClose: () => void }): VNode {
  const text = useText(ASSIGNMENTS_TEXT);
  return (
    <Dialog title={text.linkTitle} onDismiss={onClose}>
      <div class="admin-form">
        <p>{text.linkNote}</p>
        <WorkLink {...link} />
        <div class="button-row">
          <Button onClick={onClose}>{useText(MENU_TEXT).done}</Button>
        </div>
      </div>
    </Dialog>
  );
}
