import Phaser from 'phaser';
import type { SheetData, SheetFrame } from './baked-format.ts';
import type { EaselFrame } from './easel.ts';

// Never inlined: the Content-Security-Policy does not let fetch() read a data: address.
const URLS = import.meta.glob<string>('../../assets/baked/stage/*', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** A classroom's network drops requests; these are the waits before each new try. */
const RETRY_DELAYS_MS = [500, 1500, 4000];

function urlOf(file: string): string {
  const url = URLS[`../../assets/baked/stage/${file}`];
  if (!url) throw new Error(`${file} is not baked. Run "npm run art".`);
  return url;
}

async function fetchBaked(file: string): Promise<Response> {
  const response = await fetch(urlOf(file));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response;
}

async function downloadImage(file: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = urlOf(file);
  await image.decode();
  return image;
}

/** Made from a file, a bitmap is decoded off the main thread. Made from an image, it would stop the animation. */
const downloadBitmap = async (file: string) => createImageBitmap(await (await fetchBaked(file)).blob());

function download(name: string, asBitmap: boolean) {
  return Promise.all([
    (asBitmap ? downloadBitmap : downloadImage)(`${name}.webp`),
    fetchBaked(`${name}.json`).then((response) => response.json() as Promise<SheetData>),
  ]);
}

async function downloadPatiently(name: string, asBitmap: boolean) {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await download(name, asBitmap);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return download(name, asBitmap);
}

/** A picture for each frame. A 2D canvas that draws from several whole sheets stalls in the middle of every frame. */
async function cutUp(whole: ImageBitmap, { frames }: SheetData): Promise<HTMLImageElement[]> {
  const pieces = await Promise.all(Object.values(frames).map(({ cut }) => createImageBitmap(whole, ...cut)));
  // Phaser draws a bitmap like an image, though its types do not say so.
  return pieces as unknown as HTMLImageElement[];
}

/** Brings sheets into the browser's cache, one at a time. One that fails is fetched when it is needed. */
export async function prefetchSheets(names: string[]): Promise<void> {
  for (const file of names.flatMap((name) => [`${name}.json`, `${name}.webp`]))
    await fetch(urlOf(file), { priority: 'low' })
      .then((response) => response.blob())
      .catch(() => {});
}

/** The baked sheets of one game. They stay loaded from scene to scene. */
export class Sheets {
  private readonly loaded = new Map<string, SheetData>();
  private readonly loading = new Map<string, Promise<void>>();

  private constructor(private readonly textures: Phaser.Textures.TextureManager) {}

  static of({ registry, textures }: Phaser.Scene): Sheets {
    if (!registry.has('sheets')) registry.set('sheets', new Sheets(textures));
    return registry.get('sheets') as Sheets;
  }

  has(name: string): boolean {
    return this.loaded.has(name);
  }

  async load(name: string): Promise<void> {
    if (this.has(name)) return;
    const pending = this.loading.get(name) ?? this.add(name).finally(() => this.loading.delete(name));
    this.loading.set(name, pending);
    await pending;
  }

  data(name: string): SheetData {
    const data = this.loaded.get(name);
    if (!data) throw new Error(`The sheet "${name}" is not loaded.`);
    return data;
  }

  frame(name: string, frameName: string): SheetFrame {
    const frame = this.data(name).frames[frameName];
    if (!frame) throw new Error(`The sheet "${name}" has no "${frameName}".`);
    return frame;
  }

  /** A frame with its pixels, for drawing on a canvas of one's own. */
  piece(name: string, frameName: string): EaselFrame {
    const { source, cutX, cutY, cutWidth, cutHeight } = this.textures.getFrame(name, frameName);
    const image = source.image as CanvasImageSource;
    return { ...this.frame(name, frameName), image, cut: [cutX, cutY, cutWidth, cutHeight] };
  }

  private async add(name: string) {
    const [image, data] = await downloadPatiently(name, this.textures.game.renderer.type === Phaser.CANVAS);
    const pieces = image instanceof ImageBitmap ? await cutUp(image, data) : [];
    const texture = this.textures.addImage(name, image as HTMLImageElement);
    // Only its pieces are drawn.
    if (image instanceof ImageBitmap) image.close();
    Object.entries(data.frames).forEach(([frame, { cut }], i) => {
      const piece = pieces[i];
      if (!texture || !piece) return void texture?.add(frame, 0, ...cut);
      const source = new Phaser.Textures.TextureSource(texture, piece, piece.width, piece.height);
      texture.add(frame, texture.source.push(source) - 1, 0, 0, piece.width, piece.height);
    });
    this.loaded.set(name, data);
  }
}

/** The sheet with a character's stances other than idle. */
export const actionSheet = (id: string): string => `${id}-action`;
