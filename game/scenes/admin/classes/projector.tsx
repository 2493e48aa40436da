import type { VNode } from 'preact';
import { spacedJoinCode } from '../../../../rules/classes/join-code.ts';
import { ClassDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { INVITE_TEXT } from '../../../text/admin/class-invite.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Projection } from '../kit/projection.tsx';
import { useQuery } from '../kit/use-query.ts';
import { AddressWarning, type PupilsAddress } from './address.tsx';
import { QrCode } from '../../../ui/qr-code.tsx';
import type { ClassTabProps } from './tab-props.ts';
import './projector.css';

const REFRESH_MS = 3_000;

interface ProjectorProps extends ClassTabProps {
  address: PupilsAddress;
  onClose: () => void;
}

export function Projector({ schoolClass, address, onClose }: ProjectorProps): VNode {
  const text = { ...useText(CLASSES_TEXT), ...useText(INVITE_TEXT) };
  const { name, code, isOpen, pupils } = schoolClass;
  const siteUrl = address?.siteUrl;
  // The class's page shares the query, and so hears of each pupil who joins.
  useQuery(ClassDocument, { id: schoolClass.id }, { everyMs: REFRESH_MS });
  const newestFirst = [...pupils].sort((one, other) => other.joinedAt.localeCompare(one.joinedAt));
  return (
    <Projection class="join-projector" aria-label={text.projector} onClose={onClose}>
      <header>
        <Button icon="undo" onClick={onClose}>
          {text.back}
        </Button>
        <h2 class="title">
          <bdi>{name}</bdi>
        </h2>
      </header>
      <div class="scroll hanging">
        <div class="join-steps">
          {siteUrl && (
            <p>
              {text.openThis} <strong class="join-address">{siteUrl}/join</strong>
            </p>
          )}
          <p>
            {text.typeThis}{' '}
            <strong class="join-code" translate={false}>
              {spacedJoinCode(code)}
            </strong>
          </p>
          {!isOpen && <ErrorLine>{text.closed}</ErrorLine>}
          <AddressWarning address={address} />
        </div>
        {siteUrl && <QrCode url={`${siteUrl}/join/${code}`} label={text.qrOf(`${siteUrl}/join/${code}`)} />}
      </div>
      <div class="join-arrivals">
        <p role="status">{text.pupilCount(pupils.length)}</p>
        <ul>
          {newestFirst.map((pupil) => (
            <li key={pupil.id}>
              <bdi>{pupil.name}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </Projection>
  );
}
