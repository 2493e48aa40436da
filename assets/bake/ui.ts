import { GEM_COLORS } from '../../game/stage/cast.ts';
import { type ViewBox, svgDocument } from '../art/kit/index.ts';
import { academyAtDusk, academyAtNight } from '../art/ui/academy.ts';
import { DETOUR_PICTURES } from '../art/ui/detours.ts';
import { doorFrame, doorPicture } from '../art/ui/doors.ts';
import { EMBLEMS } from '../art/ui/emblems.ts';
import { favicon } from '../art/ui/favicon.ts';
import { pictureFrame } from '../art/ui/picture-frame.ts';
import { POTIONS } from '../art/ui/potions.ts';
import { HINTS, runeGem } from '../art/ui/runes.ts';
import { parchmentScroll } from '../art/ui/scroll.ts';
import { spellbook } from '../art/ui/spellbook.ts';
import { SYMBOLS } from '../art/ui/symbols.ts';
import { save, saveWebp } from './output.ts';
import { render, toSharp } from './raster.ts';

const ICON_VIEW: ViewBox = [-28, -28, 56, 56];
const DOOR_VIEW: ViewBox = [-130, -292, 260, 312];
const DETOUR_VIEW: ViewBox = [-82, -154, 164, 164];
const GEM_VIEW: ViewBox = [-36, -36, 72, 72];
const HINT_VIEW: ViewBox = [-17, -17, 34, 34];
const POTION_VIEW: ViewBox = [-50, -63, 100, 100];

const saveIcon = (name: string, drawing: string) =>
  save(`ui/icon-${name}.svg`, svgDocument(ICON_VIEW, drawing));

async function savePicture(name: string, drawing: string, view: ViewBox) {
  await saveWebp(`ui/${name}`, toSharp(await render(drawing, view, 2)));
}

// resvg aborts on a shape far outside its canvas, so the whole room is drawn and the doorway cut from it.
async function saveDoorPicture(game: Parameters<typeof doorPicture>[0]) {
  const [left, top, width, height] = DOOR_VIEW;
  const room = await render(doorPicture(game), [left - 200, top, 1100, 500], 2);
  const doorway = toSharp(room).extract({ left: 400, top: 0, width: width * 2, height: height * 2 });
  await saveWebp(`ui/door-${game}`, doorway);
}

/** The files that the DOM layer uses. docs/art.md gives the slices that go with these views. */
export async function bakeUi(): Promise<void> {
  await Promise.all([
    ...Object.entries(EMBLEMS).map(([name, drawing]) => saveIcon(name, drawing)),
    ...Object.entries(SYMBOLS).map(([name, draw]) => saveIcon(name, draw('#fff'))),
    ...Object.entries(POTIONS).map(([name, drawing]) => savePicture(`potion-${name}`, drawing, POTION_VIEW)),
    ...Object.entries(DETOUR_PICTURES).map(([name, drawing]) => savePicture(name, drawing, DETOUR_VIEW)),
    ...GEM_COLORS.map((color) => savePicture(`gem-${color}`, runeGem(0, 0, color, 1.3), GEM_VIEW)),
    ...Object.entries(HINTS).map(([name, drawing]) =>
      save(`ui/hint-${name}.svg`, svgDocument(HINT_VIEW, drawing)),
    ),
    ...(['battle', 'typing', 'mastermind'] as const).map((game) => saveDoorPicture(game)),
    savePicture('door-frame', doorFrame(false), DOOR_VIEW),
    savePicture('door-frame-chosen', doorFrame(true), DOOR_VIEW),
    savePicture('scroll-wide', parchmentScroll(756, 192, 'wide'), [-22, -26, 800, 240]),
    savePicture('scroll-hanging', parchmentScroll(480, 420, 'hanging'), [-22, -18, 528, 456]),
    savePicture('spellbook', spellbook(), [-4, -6, 236, 228]),
    savePicture('picture-frame', pictureFrame(), [0, 0, 160, 160]),
    savePicture('workspace/academy', academyAtNight(), [0, 0, 200, 230]),
    savePicture('workspace/dusk', academyAtDusk(), [200, 110, 900, 320]),
    save('ui/favicon.svg', svgDocument([0, 0, 64, 64], favicon())),
  ]);
}
