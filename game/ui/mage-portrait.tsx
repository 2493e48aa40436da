import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { MAGE_IDS } from '../stage/cast.ts';
import { dyed } from '../stage/crowd/dye.ts';
import { DYES, FACE_PIXELS } from '../stage/crowd/layers.ts';
import { type Outfit, type RoomMage, outfitOf } from '../stage/crowd/outfit.ts';
import { artUrl } from './art.ts';

function paint(canvas: HTMLCanvasElement | null, image: HTMLImageElement, outfit: Outfit): void {
  const face = dyed(FACE_PIXELS, FACE_PIXELS, outfit, (context, dye) => {
    const [column, row] = [dye ? DYES.indexOf(dye) + 1 : 0, MAGE_IDS.indexOf(outfit.mage)];
    context.drawImage(image, -column * FACE_PIXELS, -row * FACE_PIXELS);
  });
  const context = canvas?.getContext('2d');
  context?.clearRect(0, 0, FACE_PIXELS, FACE_PIXELS);
  context?.drawImage(face, 0, 0);
}

/** A player of a room, in the colours that they wear on the stage. */
export function MagePortrait({ of }: { of: RoomMage }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const outfit = outfitOf(of);
  useEffect(() => {
    // If the picture never comes, the medallion stays plain.
    const image = new Image();
    image.onload = () => paint(canvas.current, image, outfit);
    image.src = artUrl('faces.webp');
    return () => (image.onload = null);
  }, Object.values(outfit));
  return (
    <canvas
      ref={canvas}
      class="medallion"
      style={{ '--face': `color-mix(in srgb, ${outfit.robe} 35%, #2c1c58)` }}
      width={FACE_PIXELS}
      height={FACE_PIXELS}
      aria-hidden="true"
    />
  );
}
