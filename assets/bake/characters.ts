import type { Reach, RigData } from '../../game/stage/baked-format.ts';
import type { MageId, MonsterLook } from '../../game/stage/cast.ts';
import { type Character, still } from '../art/character.ts';
import { type ViewBox, glow, lighten, rect } from '../art/kit/index.ts';
import { MAGES } from '../art/mages/index.ts';
import { MONSTERS } from '../art/monsters/index.ts';
import { saveWebp } from './output.ts';
import { bakeLooming } from './raid.ts';
import { type Raster, inkedBox, render, renderWhole, toSharp, trim } from './raster.ts';
import { saveSheet } from './sheet.ts';
import { sliceAtJoints } from './slice.ts';

const DENSITY = 2;
const PORTRAIT_PIXELS = 192;
const FIGURE_PIXELS = 360;

/** Anything fainter is a glow, and takes up no room. */
const SOLID_ALPHA = 200;

// Every mage is cut from the same box, so that they keep their heights side by side in the picker.
const FIGURE_VIEW: ViewBox = [-166, -450, 332, 460];

function reachOf(figure: Raster): Reach {
  const [left, top, width] = inkedBox(figure, SOLID_ALPHA);
  const [x, y] = [figure.corner[0] + left / figure.density, figure.corner[1] + top / figure.density];
  return { front: x + width / figure.density, back: -x, height: -y };
}

/** Idle parts go on a sheet of their own, so that a figure that only stands about is a small download. */
async function bakeRig(id: string, character: Character, reach: Reach): Promise<void> {
  const names = new Map<string, string>();
  const slice = (stance: string, sheet: Record<string, Promise<Raster>>) =>
    sliceAtJoints(character.draw(stance), (layer) => {
      const name = names.get(layer) ?? `part-${names.size}`;
      if (!names.has(layer)) sheet[name] = renderWhole(layer, DENSITY);
      names.set(layer, name);
      return name;
    });

  const { poses, sway, stride, focus, range, size } = character;
  const [idleSheet, actionSheet] = [{}, {}];
  const stances: RigData['stances'] = { idle: slice('idle', idleSheet) };
  for (const { stance } of Object.values(poses)) stances[stance] ??= slice(stance, actionSheet);
  const rig: Omit<RigData, 'frames'> = { stances, poses, sway, stride, focus, range, size, reach };
  await Promise.all([saveSheet(id, idleSheet, { extra: rig }), saveSheet(`${id}-action`, actionSheet)]);
}

async function bakePortrait(
  id: string,
  { portrait }: Character,
  figure: Raster,
  mirrored: boolean,
): Promise<void> {
  const { x, y, side, color } = portrait;
  const pixels = side * figure.density;
  const [left, top] = [x - side / 2 - figure.corner[0], y - side / 2 - figure.corner[1]];
  const face = await toSharp(figure)
    .extract({ left: left * figure.density, top: top * figure.density, width: pixels, height: pixels })
    .resize(PORTRAIT_PIXELS)
    .flop(mirrored)
    .png({ compressionLevel: 0 })
    .toBuffer();
  const light = rect(0, 0, 96, 96, color) + glow(48, 48, 64, lighten(color, 0.6), 0.8);
  const background = await render(light, [0, 0, 96, 96], PORTRAIT_PIXELS / 96);
  await saveWebp(`ui/portrait-${id}`, toSharp(background).composite([{ input: face }]), { quality: 86 });
}

export async function bakeMage(id: MageId): Promise<void> {
  const mage = MAGES[id];
  const figure = await render(still(mage, 'idle'), FIGURE_VIEW, DENSITY);
  await Promise.all([
    bakeRig(id, mage, reachOf(figure)),
    bakePortrait(id, mage, figure, false),
    saveWebp(`ui/figure-${id}`, toSharp(figure).resize({ height: FIGURE_PIXELS }), { quality: 86 }),
  ]);
}

/** The whole figure in one colour, for the bestiary's monsters that are still to be beaten. */
async function bakeSilhouette(look: MonsterLook, figure: Raster): Promise<void> {
  const shadow = toSharp(trim(figure))
    .linear([0, 0, 0, 1], [44, 28, 78, 0])
    .resize(PORTRAIT_PIXELS, PORTRAIT_PIXELS, { fit: 'contain', background: '#0000' })
    .flop();
  await saveWebp(`ui/silhouette-${look}`, shadow);
}

export async function bakeMonster(look: MonsterLook): Promise<void> {
  const monster = MONSTERS[look];
  const figure = await render(still(monster, 'idle'), [-340, -460, 660, 480], DENSITY);
  const reach = reachOf(figure);
  await Promise.all([
    bakeRig(look, monster, reach),
    bakePortrait(look, monster, figure, true),
    bakeSilhouette(look, figure),
    bakeLooming(look, figure, reach.height),
  ]);
}
