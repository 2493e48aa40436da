import type { VNode } from 'preact';
import type { ErrorReason } from '../../../net/generated/operations.ts';
import type { Router } from '../../../shell/router.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../../text/account.ts';
import { ERROR_TEXT } from '../../../text/errors.ts';
import { SEAT_TEXT } from '../../../text/live/seat.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Button } from '../../../ui/button.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import type { RoomContext } from '../room-context.ts';
import './outside.css';

type Reason = ErrorReason | 'UNEXPECTED';

/** Whoever gets these may have a seat under another login, or be the host on a second device. */
const STRANGERS: Reason[] = ['SIGN_IN_NEEDED', 'NOT_FOUND'];

const askToSignIn = (router: Router): void =>
  router.replace('/sign-in', { then: location.pathname + location.search });

function Outside({ reason }: { reason: Reason }): VNode {
  const { router } = useShell();
  const text = useText(SEAT_TEXT);
  const errors = useText(ERROR_TEXT);
  const { signIn } = useText(ACCOUNT_TEXT);
  const isStranger = STRANGERS.includes(reason);
  return (
    <main class="centred room-outside">
      <div class="scroll hanging">
        <h1 tabIndex={-1} ref={useFocus<HTMLHeadingElement>()}>
          {text.outside}
        </h1>
        <p role="alert">{isStranger ? text.howToGetIn : errors[reason]}</p>
        <div class="button-row">
          <Button primary icon="people" onClick={() => router.replace('/join')}>
            {useText(MENU_TEXT).joinByCode}
          </Button>
          {isStranger && (
            <Button icon="person" onClick={() => askToSignIn(router)}>
              {signIn}
            </Button>
          )}
          <Button icon="undo" onClick={() => router.replace('/')}>
            {useText(COMMON_TEXT).menu}
          </Button>
        </div>
      </div>
    </main>
  );
}

/** For someone at a room's address who has no seat in it, or has lost theirs. */
export function showOutside(
  { show, shell: { router } }: Pick<RoomContext, 'show' | 'shell'>,
  reason: Reason,
): void {
  // Only a teacher has scanned the remote's code, and has nothing to choose.
  if (reason === 'SIGN_IN_NEEDED' && router.param('remote') !== null) askToSignIn(router);
  else show(<Outside reason={reason} />);
}
