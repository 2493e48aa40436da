import { useSignal } from '@preact/signals';
import { ApiError, type Client } from '../../../net/client.ts';
import { useShell } from '../../../shell/shell.ts';
import { useErrorText, useFormError } from '../../../ui/field.tsx';
import { useRefresh } from './use-query.ts';

export interface Action {
  isBusy: boolean;
  /** Does the work, unless some is under way, and keeps its error until the form is edited. */
  run: (work: (client: Client) => Promise<unknown>) => void;
  /** The error that belongs beside this field. */
  errorAt: (field: string) => string | null;
  /** The error that belongs to none of these fields. */
  otherError: (...fields: string[]) => string | null;
}

export function useAction(): Action {
  const { client } = useShell();
  const describe = useErrorText();
  const refresh = useRefresh();
  const isBusy = useSignal(false);
  const error = useFormError();
  const field = error.value instanceof ApiError ? error.value.field : null;
  return {
    isBusy: isBusy.value,
    run(work) {
      if (isBusy.peek()) return;
      isBusy.value = true;
      error.value = null;
      work(client)
        .catch((cause: unknown) => {
          error.value = cause;
          // A refusal that blames no field often means that somebody else has changed what is on show.
          if (cause instanceof ApiError && !cause.field) refresh();
        })
        .finally(() => (isBusy.value = false));
    },
    errorAt: (name) => (name === field ? describe(error.value) : null),
    otherError: (...names) => (error.value && !names.includes(field ?? '') ? describe(error.value) : null),
  };
}
