import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { spacedJoinCode } from '../../../../rules/classes/join-code.ts';
import { SetClassOpenDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { INVITE_TEXT } from '../../../text/admin/class-invite.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { useAction } from '../kit/use-action.ts';
import { AddressWarning, type PupilsAddress } from './address.tsx';
import { Projector } from './projector.tsx';
import type { ClassTabProps } from './tab-props.ts';

interface CodeBarProps extends ClassTabProps {
  address: PupilsAddress;
  onPaste: () => void;
  /** Any other way in. */
  children?: ComponentChildren;
}

/** The ways in: the code, and a list. */
export function CodeBar({ schoolClass, address, onPaste, children }: CodeBarProps): VNode {
  const text = { ...useText(CLASSES_TEXT), ...useText(INVITE_TEXT) };
  const action = useAction();
  const [isProjecting, setProjecting] = useState(false);
  const { id, code } = schoolClass;
  const error = action.otherError();
  const setOpen = (isOpen: boolean): void =>
    action.run((client) => client.send(SetClassOpenDocument, { id, isOpen }));
  return (
    <div class="code-bar raised">
      <p>
        <strong translate={false}>{text.codeIs(spacedJoinCode(code))}</strong>
        {address?.siteUrl && <span class="admin-note">{`${address.siteUrl}/join/${code}`}</span>}
      </p>
      <Checkbox checked={schoolClass.isOpen} onToggle={setOpen}>
        {text.isOpen}
      </Checkbox>
      <div class="admin-toolbar">
        <Button primary onClick={() => setProjecting(true)}>
          {text.projector}
        </Button>
        <Button class="paste-list" onClick={onPaste}>
          {text.pasteList}
        </Button>
        {children}
      </div>
      {error && <ErrorLine>{error}</ErrorLine>}
      <AddressWarning address={address} />
      {isProjecting && (
        <Projector
          schoolClass={schoolClass}

          address={address}
          onClose={() => setProjecting(false)}
        />
      )}
    </div>
  );
}
