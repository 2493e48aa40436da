// Mages that can be dyed in the browser. game/stage/crowd/dye.ts puts these layers together again.
import { MAGE_IDS, type MageId } from '../../game/stage/cast.ts';
import {
  CROWD_POSES,
  type Colors,
  type CrowdPose,
  DYES,
  FACE_PIXELS,
  crowdSheet,
  layerName,
} from '../../game/stage/crowd/layers.ts';
import { type ViewBox, posed } from '../art/kit/index.ts';
import { MAGES } from '../art/mages/index.ts';
import { saveWebp } from './output.ts';
import { type Raster, blankPixels, copyPixels, render, toSharp, trim } from './raster.ts';
import { saveSheet } from './sheet.ts';

/** Of the poses that pass quickly. */
const DENSITY = 1.2;
const VIEW: ViewBox = [-220, -480, 520, 500];

const UNDYED: Colors = { robe: '#000000', skin: '#000000', hair: '#000000' };

/** Each dye in a channel of its own, in the order of `DYES`. */
const PRIMARIES: Colors = { robe: '#ff0000', skin: '#00ff00', hair: '#0000ff' };

/**
 * Shading only ever mixes a colour with others, so a pixel is what it would be undyed, plus a share of each dye. Gives
 * the undyed picture, and then for each dye a picture whose opacity is that share.
 */
async function separate(draw: (colors: Colors) => Promise<Raster>): Promise<Raster[]> {
  const [undyed, marked] = await Promise.all([draw(UNDYED), draw(PRIMARIES)]);
  const shares = DYES.map((_, channel) => {
    const data = Buffer.alloc(undyed.data.length);
    for (let at = 0; at < data.length; at += 4) {
      const share = (marked.data[at + channel] ?? 0) - (undyed.data[at + channel] ?? 0);
      data[at + 3] = Math.max(0, (share * (undyed.data[at + 3] ?? 0)) / 255);
    }
    return { ...undyed, data };
  });
  return [undyed, ...shares];
}

/** Returns the layers of its idle pose. */
async function bakePoses(id: MageId): Promise<Raster[]> {
  const { poses, draw } = MAGES[id];
  const frames: Record<string, Promise<Raster>> = {};
  function addPose(name: CrowdPose, density: number) {
    const pose = poses[name];
    const layers = separate((colors) => render(posed(draw(pose.stance, colors), pose), VIEW, density));
    [null, ...DYES].forEach((dye, i) => {
      frames[layerName(name, dye)] = layers.then((all) => trim(all[i] as Raster));
    });
    return layers;
  }
  const idle = addPose('idle', FACE_PIXELS / MAGES[id].portrait.side);
  for (const name of CROWD_POSES) if (name !== 'idle') void addPose(name, DENSITY);
  await saveSheet(crowdSheet(id), frames, { smoothGlows: true });
  return idle;
}

export async function bakeCrowd(): Promise<void> {
  // A row for each mage, and a column for each layer.
  const faces = blankPixels(FACE_PIXELS * (DYES.length + 1), FACE_PIXELS * MAGE_IDS.length);
  async function bakeOne(id: MageId, row: number) {
    const { x, y, side } = MAGES[id].portrait;
    (await bakePoses(id)).forEach((layer, column) => {
      const pixels = (length: number) => Math.round((length - side / 2) * layer.density);
      const face: ViewBox = [pixels(x - VIEW[0]), pixels(y - VIEW[1]), FACE_PIXELS, FACE_PIXELS];
      copyPixels(layer, face, faces, column * FACE_PIXELS, row * FACE_PIXELS);
    });
  }
  await Promise.all(MAGE_IDS.map(bakeOne));
  await saveWebp('ui/faces', toSharp(faces), { quality: 86, smoothGlows: true });
}
