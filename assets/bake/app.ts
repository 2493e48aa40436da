import { COMMON_TEXT } from '../../game/text/common.ts';
import { appIcon } from '../art/ui/app-icon.ts';
import { save } from './output.ts';
import { render, toSharp } from './raster.ts';

const NIGHT = '#171030';
const SIDE = 256;

const ICONS = [
  { size: 192, purpose: 'any' },
  { size: 512, purpose: 'any' },
  { size: 512, purpose: 'maskable' },
] as const;

async function saveIcon(file: string, size: number, isMasked: boolean) {
  const pixels = await render(appIcon(isMasked), [0, 0, SIDE, SIDE], size / SIDE);
  await save(`app/${file}`, await toSharp(pixels).png({ palette: true }).toBuffer());
}

/** What installing the game needs. These files are served from the root, under names that never change. */
export async function bakeApp(): Promise<void> {
  const icons = await Promise.all(
    ICONS.map(async ({ size, purpose }) => {
      const file = `icon-${purpose}-${size}.png`;
      await saveIcon(file, size, purpose === 'maskable');
      return { src: `/${file}`, sizes: `${size}x${size}`, type: 'image/png', purpose };
    }),
  );
  await saveIcon('apple-touch-icon.png', 180, true);
  const manifest = {
    id: '/',
    start_url: '/',
    name: COMMON_TEXT.en.title,
    name_localized: { ca: COMMON_TEXT.ca.title, es: COMMON_TEXT.es.title },
    display: 'standalone',
    theme_color: NIGHT,
    background_color: NIGHT,
    categories: ['education', 'games'],
    icons,
  };
  await save('app/manifest.webmanifest', JSON.stringify(manifest));
}
