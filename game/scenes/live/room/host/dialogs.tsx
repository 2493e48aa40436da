import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { byName } from '../../../../../rules/lists.ts';
import { roomPath } from '../../../../shell/addresses.ts';
import { useShell, useText } from '../../../../shell/shell.ts';
import { INVITE_TEXT } from '../../../../text/admin/class-invite.ts';
import { COMMON_TEXT } from '../../../../text/common.ts';
import { HOST_TEXT } from '../../../../text/live/host.ts';
import { Button } from '../../../../ui/button.tsx';
import { Checkbox } from '../../../../ui/checkbox.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { ErrorLine, Field } from '../../../../ui/field.tsx';
import { Icon } from '../../../../ui/icon.tsx';
import { QrCode } from '../../../../ui/qr-code.tsx';
import { matchesSearch } from '../../../../ui/search.ts';
import { SoundSettings } from '../../../../ui/sound-controls.tsx';
import { LanguageSwitch } from '../../../../ui/window-controls.tsx';
import type { HostControls, HostDialog } from './controls.ts';
import './dialogs.css';

/** A list this short is taken in at a glance. */
const FEW_PLAYERS = 12;
const SWITCHES = ['isLocked', 'allowsGuests', 'generatesNames', 'advancesItself'] as const;

interface DialogProps {
  controls: HostControls;
  onDismiss: () => void;
}

function CloseButton({ onDismiss }: Pick<DialogProps, 'onDismiss'>): VNode {
  return (
    <Button icon="cross" onClick={onDismiss}>
      {useText(COMMON_TEXT).close}
    </Button>
  );
}

function Players({ controls, onDismiss }: DialogProps): VNode {
  const text = useText(HOST_TEXT);
  const [search, setSearch] = useState('');
  const { players } = controls.room;
  const found = players.filter(({ name }) => matchesSearch(search, name)).sort(byName);
  return (
    <Dialog
      class="scroll hanging room-players"
      title={`${text.players} (${players.length})`}
      onDismiss={onDismiss}
    >
      {(players.length > FEW_PLAYERS || search) && (
        <Field label={text.findName}>
          {(attributes) => (
            <input
              {...attributes}
              type="search"
              value={search}
              onInput={({ currentTarget }) => setSearch(currentTarget.value)}
            />
          )}
        </Field>
      )}
      {found.length === 0 && <p>{search ? text.noSuchName : text.nobodyYet}</p>}
      <ul>
        {found.map((player) => (
          <li key={player.number}>
            <button
              type="button"
              class="raised"
              title={text.removeOne(player.name)}
              onClick={() => (controls.removing.value = player)}
            >
              <span class="unseen">{text.remove} </span>
              <bdi>{player.name}</bdi> {player.isAway && <small>{text.away}</small>}
              <Icon name="cross" />
            </button>
          </li>
        ))}
      </ul>
      <div class="button-row">
        <CloseButton onDismiss={onDismiss} />
      </div>
    </Dialog>
  );
}

function Settings({ controls, onDismiss }: DialogProps): VNode {
  const { router, policy, isProjecting } = useShell();
  const text = useText(HOST_TEXT);
  const { room } = controls;
  function swapScreen(): void {
    onDismiss();
    router.replace(`${roomPath(room)}?${isProjecting.value ? 'remote' : 'projector'}`);
  }
  return (
    <Dialog class="scroll hanging room-settings" title={text.settings} onDismiss={onDismiss}>
      <div>
        {SWITCHES.filter((name) => name !== 'allowsGuests' || policy.value.guestsAllowed).map((name) => (
          <Checkbox key={name} checked={room[name]} onToggle={(isOn) => controls.change({ [name]: isOn })}>
            {text.switches[name]}
          </Checkbox>
        ))}
      </div>
      {isProjecting.value && (
        <>
          <SoundSettings />
          <small>{text.keys}</small>
        </>
      )}
      <button type="button" class="link" onClick={swapScreen}>
        {isProjecting.value ? text.asRemote : text.asProjector}
      </button>
      <div class="button-row">
        <LanguageSwitch />
        <Button icon="flag" onClick={() => (controls.dialog.value = 'END')}>
          {text.end}
        </Button>
        <CloseButton onDismiss={onDismiss} />
      </div>
    </Dialog>
  );
}

function RemoteLink({ controls, onDismiss }: DialogProps): VNode {
  const text = { ...useText(HOST_TEXT), ...useText(INVITE_TEXT) };
  const { siteUrl, obstacle } = controls.link.value ?? {};
  // Pupils are kept off the server's own HTTPS, which their teacher's phone may need.
  const origin = siteUrl && new URL(siteUrl).host === location.host ? location.origin : siteUrl;
  const url = `${origin}${roomPath(controls.room)}?remote`;
  return (
    <Dialog class="scroll hanging room-remote-link" title={text.remoteTitle} onDismiss={onDismiss}>
      {obstacle && <ErrorLine>{text.obstacles[obstacle]}</ErrorLine>}
      {origin && (
        <>
          <QrCode url={url} label={text.qrOf(url)} />
          <p>{text.remoteNote}</p>
        </>
      )}
      <div class="button-row">
        <CloseButton onDismiss={onDismiss} />
      </div>
    </Dialog>
  );
}

interface ConfirmProps {
  title: string;
  note: string;
  no: string;
  yes: string;
  onYes: () => void;
  onDismiss: () => void;
}

/** The safe answer comes first, and so has the focus. */
function Confirm({ title, note, no, yes, onYes, onDismiss }: ConfirmProps): VNode {
  return (
    <Dialog title={title} onDismiss={onDismiss}>
      <p>{note}</p>
      <div class="button-row">
        <Button onClick={onDismiss}>{no}</Button>
        <Button primary onClick={onYes}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

function End({ controls, onDismiss }: DialogProps): VNode {
  const { end, endNote, keepPlaying } = useText(HOST_TEXT);
  return (
    <Confirm
      title={end}
      note={endNote}
      no={keepPlaying}
      yes={end}
      onYes={() => controls.end()}
      onDismiss={onDismiss}
    />
  );
}

const DIALOGS: Record<HostDialog, (props: DialogProps) => VNode> = {
  PLAYERS: Players,
  SETTINGS: Settings,
  REMOTE: RemoteLink,
  END: End,
};

export function HostDialogs({ controls }: Pick<DialogProps, 'controls'>): VNode | null {
  const text = useText(HOST_TEXT);
  const { dialog, removing, room } = controls;
  const Open = dialog.value && DIALOGS[dialog.value];
  const player = removing.value;
  if (room.phase === 'ENDED') return null;
  return (
    <>
      {Open && <Open controls={controls} onDismiss={() => (dialog.value = null)} />}
      {player && (
        <Confirm
          title={text.removeOne(player.name)}
          note={text.removeNote}
          no={text.cancel}
          yes={text.remove}
          onYes={() => controls.remove(player)}
          onDismiss={() => (removing.value = null)}
        />
      )}
    </>
  );
}
