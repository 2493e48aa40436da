import { type ComponentChildren, createPortal, type VNode } from 'preact';
import type { AddPupilsMutation } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../../text/account.ts';
import { INVITE_TEXT } from '../../../text/admin/class-invite.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Button } from '../../../ui/button.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import { AddressWarning, type PupilsAddress } from './address.tsx';
import { QrCode } from '../../../ui/qr-code.tsx';
import './sign-in-cards.css';

export type Cards = (AddPupilsMutation['addPupils'][number] & {
  fullName?: string;
  schoolId?: string | null;
})[];

interface CardsProps {
  cards: Cards;
  className: string;
  address: PupilsAddress;
}

function CardSheet({ cards, className, address }: CardsProps): VNode {
  const text = { ...useText(CLASSES_TEXT), ...useText(INVITE_TEXT) };
  const { password: passwordLabel } = useText(ACCOUNT_TEXT);
  const { title } = useText(COMMON_TEXT);
  const url = address?.siteUrl && `${address.siteUrl}/sign-in`;
  return (
    <ul class="sign-in-cards">
      {cards.map(({ playerId, name, password, fullName, schoolId }) => (
        <li key={playerId}>
          <p class="card-heading">
            <strong>{title}</strong> <bdi>{className}</bdi>
          </p>
          {fullName && fullName !== name && (
            <p class="card-owner">
              <bdi>{fullName}</bdi> {schoolId}
            </p>
          )}
          <dl translate={false}>
            <dt>{text.name}</dt>
            <dd>
              <bdi>{name}</bdi>
            </dd>
            <dt>{passwordLabel}</dt>
            <dd>{password}</dd>
          </dl>
          {url && <QrCode url={`${url}?name=${encodeURIComponent(name)}`} label={text.qrOf(url)} />}
          {url && <p class="card-address">{url}</p>}
        </li>
      ))}
    </ul>
  );
}

interface SignInCardsProps extends CardsProps {
  /** In place of the cards on show. Each class starts a page. */
  toPrint?: Omit<CardsProps, 'address'>[];
  onDone: () => void;
  /** More controls, beside Print. */
  children?: ComponentChildren;
}

export function SignInCards({ toPrint, onDone, children, ...sheet }: SignInCardsProps): VNode {
  const text = useText(INVITE_TEXT);
  const heading = useFocus<HTMLHeadingElement>();
  return (
    <>
      <h2 tabIndex={-1} ref={heading}>
        {text.cards}
      </h2>
      <p>{text.shownOnce}</p>
      <AddressWarning address={sheet.address} />
      <div class="admin-toolbar">
        <Button primary onClick={() => print()}>
          {text.print}
        </Button>
        {children}
        <Button onClick={onDone}>{text.done}</Button>
      </div>
      <CardSheet {...sheet} />
      {/* The screen's own copy is inside a box that scrolls, which would print as one page. */}
      {createPortal(
        <div class="cards-to-print">
          {(toPrint ?? [sheet]).map((one) => (
            <CardSheet key={one.className} {...one} address={sheet.address} />
          ))}
        </div>,
        document.body,
      )}
    </>
  );
}
