import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../../ui/button.tsx';
import type { JoinPresenter } from './join-presenter.ts';

export interface JoinProps {
  join: JoinPresenter;
}

/** The form's red button, and the other ways beside it. */
export function Actions({
  join,
  label,
  children,
}: JoinProps & { label: string; children?: ComponentChildren }): VNode {
  return (
    <div class="account-actions">
      <Button primary type="submit" icon="play" aria-disabled={join.isBusy.value}>
        {label}
      </Button>
      {children}
    </div>
  );
}

export function OtherWay(props: { onClick: () => void; children: string }): VNode {
  return <button type="button" class="link" {...props} />;
}
