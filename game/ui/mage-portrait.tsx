import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { MAGE_IDS } from '../stage/cast.ts';
import { dyed } from '../stage/crowd/dye.ts';
import { DYES, FACE_PIXELS } from '../stage/crowd/layers.ts';
import { type Outfit, type RoomMage, outfitOf } from '../stage/crowd/outfit.ts';
import { artUrl } from './art.ts';

let faces: Promise<HTMLImageElement> | null = null;

async function downloadFaces(): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: artUrl('faces.webp') });
  await image.decode();
  return image;
}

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
    (faces ??= downloadFaces()).then(
      (image) => paint(canvas.current, image, outfit),
      // The medallion stays plain, and the next one tries again.
      () => (faces = null),
    );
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
