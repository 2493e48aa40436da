// A class's open room: a strip above any screen until it is answered, and a banner on the Menu for as long as it is open.
import { effect, signal, untracked } from '@preact/signals';
import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { languageOf } from '../../../rules/locale.ts';
import { EnterRoomDocument } from '../../net/generated/operations.ts';
import { roomPath } from '../../shell/addresses.ts';
import { layer } from '../../shell/layers.ts';
import type { Invitation } from '../../shell/lessons.ts';
import { type Shell, ShellContext, useShell, useText } from '../../shell/shell.ts';
import { memorise, recall } from '../../storage.ts';
import { ROOM_INVITATION_TEXT } from '../../text/invitations.ts';
import { lookOf } from '../art.ts';
import { Button, IconButton } from '../button.tsx';
import { Icon, Portrait } from '../icon.tsx';
import './invitations.css';

/** A press that began before the screen moved would land on another answer, or on Join. */
const SETTLE_MS = 400;

/** The seat is taken before the screen is left, which is what makes leaving an open scroll free. */
function useAccept({ code }: Invitation): () => void {
  const { client, router, problem } = useShell();
  const [isJoining, setJoining] = useState(false);
  return () => {
    if (isJoining) return;
    setJoining(true);
    client
      .send(EnterRoomDocument, { code })
      .then(({ joinRoom }) => router.go(roomPath(joinRoom)))
      .catch((error: unknown) => (problem.value = error))
      .finally(() => setJoining(false));
  };
}

function Call({ invitation, children }: { invitation: Invitation; children: string }): VNode {
  const { bossLook, className, title } = invitation;
  return (
    <>
      {bossLook ? <Portrait of={lookOf(bossLook)} /> : <Icon name="flag" />}
      <span class="room-call">
        <strong>{children}</strong>{' '}
        <small>
          <bdi>{className}</bdi> · <bdi>{title}</bdi>
        </small>
      </span>
    </>
  );
}

export function InvitationButton({ invitation }: { invitation: Invitation }): VNode {
  const { joins, returns } = useText(ROOM_INVITATION_TEXT);
  return (
    <button type="button" class="room-banner button framed" onClick={useAccept(invitation)}>
      <Call invitation={invitation}>{(invitation.hasJoined ? returns : joins)[invitation.game]}</Call>
      <Icon name="play" />
    </button>
  );
}

function Strip({ invitation, onDismiss }: { invitation: Invitation; onDismiss: () => void }): VNode {
  const text = useText(ROOM_INVITATION_TEXT);
  const cameFrom = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const drop = (event: MouseEvent): void => {
      if (event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener('click', drop, { capture: true, signal: AbortSignal.timeout(SETTLE_MS) });
  }, []);

  function dismiss(): void {
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus();
    onDismiss();
  }

  return (
    <section
      class="invitation-strip"
      aria-label={text.region}
      // A press leaves the focus, and a phone's keyboard, where they were.
      onMouseDown={(event) => event.preventDefault()}
      onFocusIn={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget as Node | null)) cameFrom.current = relatedTarget;
      }}
      onKeyDown={(event) => {
        // The game's own keys would cast or pause.
        event.stopPropagation();
        if (event.key === 'Escape') dismiss();
      }}
    >
      <Call invitation={invitation}>{text.calls[invitation.game]}</Call>
      <Button icon="play" onClick={useAccept(invitation)}>
        {text.join}
      </Button>
      <IconButton icon="cross" label={text.later} onClick={dismiss} />
    </section>
  );
}

/** The Menu and the pause's cover have banners. */
const hasBanner = ({ router, lessons }: Shell): boolean =>
  router.path.value === '/' || lessons.isPaused.value;

function announceInvitations(shell: Shell): void {
  const announced = new Set<string>();
  effect(() => {
    for (const { roomId, game, className, title, hasJoined } of shell.lessons.invitations.value) {
      if (hasJoined || announced.has(roomId)) continue;
      announced.add(roomId);
      untracked(() => {
        const text = ROOM_INVITATION_TEXT[languageOf(shell.preferences.locale.value)];
        shell.announce(
          `${text.calls[game]} ${className}: ${title}. ${hasBanner(shell) ? '' : text.whereToJoin}`,
        );
        shell.sound.play('loot');
      });
    }
  });
}

export function showInvitations(shell: Shell): void {
  const dismissed = signal([recall('dismissed-rooms') ?? []].flat());
  dismissed.subscribe((ids) => memorise('dismissed-rooms', ids.length > 0 ? ids : null));
  shell.seat.onLeave(() => (dismissed.value = []));
  announceInvitations(shell);

  function Unanswered(): VNode | null {
    const open = shell.lessons.invitations.value.filter(({ hasJoined }) => !hasJoined);
    const invitation = open.find(({ roomId }) => !dismissed.value.includes(roomId));
    if (!invitation || hasBanner(shell)) return null;
    const dismiss = (): void => void (dismissed.value = open.map(({ roomId }) => roomId));
    return <Strip key={invitation.roomId} invitation={invitation} onDismiss={dismiss} />;
  }

  render(
    <ShellContext.Provider value={shell}>
      <Unanswered />
    </ShellContext.Provider>,
    layer('notices').appendChild(document.createElement('div')),
  );
}
