import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { ErrorLine } from '../../../../ui/field.tsx';
import { RichBox } from './rich-box.tsx';

interface RichFieldProps extends Pick<
  ComponentProps<typeof RichBox>,
  'label' | 'value' | 'handle' | 'onInput' | 'onEnter'
> {
  error: string | null;
  /** Stands beside the label. */
  hint?: string;
  /** Stands on top of the box. */
  tools?: ComponentChildren;
}

export function RichField({ error, hint, tools, ...box }: RichFieldProps): VNode {
  const errorId = useId();
  return (
    <div class={tools ? 'rich-field with-tools' : 'rich-field'}>
      <p class="field-name">
        <span aria-hidden="true">{box.label}</span> {hint && <span class="field-hint">{hint}</span>}
      </p>
      {tools}
      <RichBox {...box} isInvalid={error !== null} describedBy={error ? errorId : undefined} />
      {error && <ErrorLine id={errorId}>{error}</ErrorLine>}
    </div>
  );
}
