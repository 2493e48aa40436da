import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../shell/shell.ts';
import { BATTLE_TEXT } from '../text/battle.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';

interface EnlargeProps {
  label: string;
  title: string;
  /** What the button shows, and is then named by. Without it, the button is a small sign. */
  face?: VNode;
  children: ComponentChildren;
}

/** A button that shows something in a dialog, for small screens. */
export function Enlarge({ label, title, face, children }: EnlargeProps): VNode {
  const common = useText(COMMON_TEXT);
  const [isLarge, setLarge] = useState(false);
  return (
    <>
      <button
        type="button"
        class={`raised ${face ? 'picture' : 'enlarge'}`}
        title={label}
        aria-label={face ? undefined : label}
        onClick={() => setLarge(true)}
      >
        {face ?? <Icon name="fullscreen" />}
      </button>
      {isLarge && (
        <Dialog title={title} onDismiss={() => setLarge(false)}>
          {children}
          <Button icon="cross" onClick={() => setLarge(false)}>
            {common.close}
          </Button>
        </Dialog>
      )}
    </>
  );
}

interface PictureProps {
  imageUrl: string | null;
  imageAlt: string | null;
}

export function LargePicture({ imageUrl, imageAlt }: PictureProps): VNode {
  return <img class="large-picture raised" src={imageUrl ?? ''} alt={imageAlt ?? ''} translate={false} />;
}

/** A question's image, which opens larger. */
export function Picture({ imageUrl, imageAlt }: PictureProps): VNode | null {
  const text = useText(BATTLE_TEXT);
  if (!imageUrl) return null;
  return (
    <Enlarge
      label={text.enlarge}
      title={text.question}
      face={<img src={imageUrl} alt={imageAlt ?? ''} translate={false} />}
    >
      <LargePicture {...{ imageUrl, imageAlt }} />
    </Enlarge>
  );
}
