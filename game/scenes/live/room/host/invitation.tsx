import type { VNode } from 'preact';
import { spacedJoinCode } from '../../../../../rules/classes/join-code.ts';
import { useText } from '../../../../shell/shell.ts';
import { INVITE_TEXT } from '../../../../text/admin/class-invite.ts';
import { HOST_TEXT } from '../../../../text/live/host.ts';
import { ErrorLine } from '../../../../ui/field.tsx';
import { Icon } from '../../../../ui/icon.tsx';
import { QrCode } from '../../../../ui/qr-code.tsx';
import type { HostProps } from './controls.ts';
import './invitation.css';

export function Invitation({ controls }: HostProps): VNode {
  const text = { ...useText(HOST_TEXT), ...useText(INVITE_TEXT) };
  const { code, isLocked, allowsGuests } = controls.room;
  const { siteUrl, joinUrl, obstacle } = controls.link.value ?? {};
  const address = `${siteUrl}/join`;
  return (
    <div class="scroll room-invitation" aria-busy={!controls.link.value}>
      <div>
        {obstacle && <ErrorLine>{text.obstacles[obstacle]}</ErrorLine>}
        {siteUrl && (
          <p>
            {text.openThis}{' '}
            <strong class="room-address" style={{ '--letters': address.length }} translate={false}>
              {address}
            </strong>
          </p>
        )}
        <p>
          {text.typeThis}{' '}
          <strong class="room-code" translate={false}>
            {spacedJoinCode(code)}
          </strong>
        </p>
      </div>
      {joinUrl && <QrCode url={joinUrl} label={text.qrOf(joinUrl)} />}
      {(isLocked || !allowsGuests) && (
        <p class="plaque room-door">
          <Icon name={isLocked ? 'padlock' : 'key'} /> {isLocked ? text.locked : text.accountsOnly}
        </p>
      )}
    </div>
  );
}

/** For whoever comes late. */
export function JoinLine({ controls }: HostProps): VNode {
  const text = useText(HOST_TEXT);
  const { code, isLocked } = controls.room;
  const siteUrl = controls.link.value?.siteUrl;
  if (isLocked)
    return (
      <p class="join-line outlined">
        <Icon name="padlock" /> {text.locked}
      </p>
    );
  return (
    <p class="join-line outlined">
      {siteUrl && (
        <span>
          {text.joinAt} <b translate={false}>{siteUrl}/join</b>
        </span>
      )}{' '}
      <span>
        {text.code} <strong translate={false}>{spacedJoinCode(code)}</strong>
      </span>
    </p>
  );
}
