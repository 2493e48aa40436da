import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../../../shell/shell.ts';
import { ROOMS_TEXT } from '../../../text/admin/rooms.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { useAction } from '../kit/use-action.ts';
import { HostDialog } from './host-dialog.tsx';
import type { HostSeed } from './room-draft.ts';

interface HostButtonProps {
  /** A function may save the questions first, and gives null to call it off. With none, the form asks. */
  seed?: HostSeed | (() => Promise<HostSeed | null>);
  label?: string;
  /** Tells it from the others in a list. */
  of?: string;
  primary?: boolean;
}

/** Opens the form that opens a room, with these already chosen. */
export function HostButton({ seed = {}, label, of, primary }: HostButtonProps): VNode {
  const { host } = useText(ROOMS_TEXT);
  const action = useAction();
  const error = action.otherError();
  const [found, setFound] = useState<HostSeed | null>(null);
  const begin = async (): Promise<void> => setFound(typeof seed === 'function' ? await seed() : seed);
  return (
    <>
      <Button
        icon="screen"
        primary={primary}
        aria-label={of && `${host}: ${of}`}
        aria-disabled={action.isBusy}
        onClick={() => action.run(begin)}
      >
        {label ?? host}
      </Button>
      {error && <ErrorLine>{error}</ErrorLine>}
      {found && <HostDialog seed={found} onClose={() => setFound(null)} />}
    </>
  );
}
