import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../shell/shell.ts';
import { BATTLE_TEXT } from '../text/battle.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

/** A question's image, which opens larger for small screens. */
export function Picture({
  imageUrl,
  imageAlt,
}: {
  imageUrl: string | null;
  imageAlt: string | null;
}): VNode | null {
  const text = useText(BATTLE_TEXT);
  const common = useText(COMMON_TEXT);
  const [isLarge, setLarge] = useState(false);
  if (!imageUrl) return null;
  return (
    <>
      <button type="button" class="picture raised" title={text.enlarge} onClick={() => setLarge(true)}>
        <img src={imageUrl} alt={imageAlt ?? ''} />
      </button>
      {isLarge && (
        <Dialog title={text.question} onDismiss={() => setLarge(false)}>
          <img class="large-picture raised" src={imageUrl} alt={imageAlt ?? ''} />
          <Button icon="cross" onClick={() => setLarge(false)}>
            {common.close}
          </Button>
        </Dialog>
      )}
    </>
  );
}
