import type Phaser from 'phaser';

export const GLYPHS = 'glyphs';
export const GLYPH_PIXELS = 56;

const FONT = `600 ${GLYPH_PIXELS}px Lexend, sans-serif`;
const CELL = 85;
const COLUMNS = 12;
const SIDE = 1024;

const CHARACTERS =
  'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789' +
  'àáçèéíïñòóúüÀÁÇÈÉÍÏÑÒÓÚÜ' +
  `.,;:!?¡¿'’"«»()-·+=/%&@€`;

/** Draws the letters of the game's languages on one texture, once, so that no keystroke uploads anything. */
export async function addGlyphs(
  textures: Phaser.Textures.TextureManager,
  isWanted: () => boolean,
): Promise<void> {
  // A canvas does not make the browser fetch a font; if this fails, letters use the fallback.
  await document.fonts.load(FONT, CHARACTERS).catch(() => {});
  if (!isWanted() || textures.exists(GLYPHS)) return;
  const texture = textures.createCanvas(GLYPHS, SIDE, SIDE);
  if (!texture) return;
  const { context } = texture;
  Object.assign(context, {
    font: FONT,
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
    lineWidth: 10,
    strokeStyle: '#1d1230',
    fillStyle: '#fff',
  });
  Array.from(CHARACTERS).forEach((character, i) => {
    const [x, y] = [(i % COLUMNS) * CELL, Math.floor(i / COLUMNS) * CELL];
    context.strokeText(character, x + CELL / 2, y + CELL / 2);
    context.fillText(character, x + CELL / 2, y + CELL / 2);
    texture.add(character, 0, x, y, CELL, CELL);
  });
  texture.refresh();
}
