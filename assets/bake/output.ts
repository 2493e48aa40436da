import { mkdir, writeFile } from 'node:fs/promises';
import type { Sharp } from 'sharp';

const BAKED = new URL('../baked/', import.meta.url);

/** Writes a file under assets/baked/. */
export async function save(path: string, content: string | Buffer): Promise<void> {
  const file = new URL(path, BAKED);
  await mkdir(new URL('.', file), { recursive: true });
  await writeFile(file, content);
}

export async function saveWebp(
  path: string,
  image: Sharp,
  { quality = 76, smoothGlows = false } = {},
): Promise<void> {
  await save(
    `${path}.webp`,
    await image.webp({ quality, alphaQuality: smoothGlows ? 100 : 70, effort: 4 }).toBuffer(),
  );
}
