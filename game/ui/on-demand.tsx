import { signal } from '@preact/signals';
import type { ComponentChild, FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { useShell } from '../shell/shell.ts';
import { Loading } from './loading.tsx';

const WHOLE_SCREEN = (
  <main class="centred">
    <Loading />
  </main>
);

/** A component that is downloaded when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  meanwhile: ComponentChild = WHOLE_SCREEN,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return function OnDemand(props) {
    const { problem } = useShell();
    useEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        (error: unknown) => (problem.value = error),
      );
    }, []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : <>{meanwhile}</>;
  };
}
