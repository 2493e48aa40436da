import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import { ErrorLine } from '../../../ui/field.tsx';
import { useAction } from '../kit/use-action.ts';
import './content.css';

interface Copying {
  /** Does the work, which returns what to tell the teacher. */
  run: (work: (client: Client) => Promise<string>) => void;
  /** Goes last on the page. It stays in sight, since the row that was copied may be far down. */
  outcome: VNode;
  clear: () => void;
}

export function useCopying(): Copying {
  const action = useAction();
  const [message, setMessage] = useState('');
  const error = action.otherError();
  return {
    run(work) {
      setMessage('');
      action.run((client) => work(client).then(setMessage));
    },
    outcome: (
      <div class="content-outcome" role="status">
        {error ? <ErrorLine>{error}</ErrorLine> : message && <p>{message}</p>}
      </div>
    ),
    clear: () => setMessage(''),
  };
}
