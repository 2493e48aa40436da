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

const SCHEME = /^https?:\/\//;

/** Few pupils need to type the scheme, so it leaves the room to the rest. */
function Address({ siteUrl }: { siteUrl: string }): VNode {
  return (
    <>
      <small>{SCHEME.exec(siteUrl)?.[0]}</small>
      {siteUrl.replace(SCHEME, '')}/join
    </>
  );
}

export function Invitation({ controls }: HostProps): VNode {
  const text = { ...useText(HOST_TEXT), ...useText(INVITE_TEXT) };
  const { code, isLocked, allowsGuests } = controls.room;
  const { siteUrl, joinUrl, obstacle } = controls.link.value ?? {};
  const letters = `${siteUrl}/join`.replace(SCHEME, '').length;
  return (
    <div class="scroll room-invitation" aria-busy={!controls.link.value}>
      <div>
        {obstacle && <ErrorLine>{text.obstacles[obstacle]}</ErrorLine>}
        {siteUrl && (
          <p>
            {text.openThis}{' '}
            <strong class="room-address" style={{ '--letters': letters }} translate={false}>
              <Address siteUrl={siteUrl} />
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
          {text.joinAt}{' '}
          <b translate={false}>
            <Address siteUrl={siteUrl} />
          </b>
        </span>
      )}{' '}
      <span>
        {text.code} <strong translate={false}>{spacedJoinCode(code)}</strong>
      </span>
    </p>
  );
}
