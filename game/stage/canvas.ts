import Phaser from 'phaser';

const MAX_PIXEL_RATIO = 2;

/** Beyond these, a dense screen gets a softer picture instead of a slower one. */
const MAX_PIXELS = { gpu: 5_200_000, software: 2_100_000 };

/** Software WebGL is several times slower than the Canvas renderer, so it counts as none. */
function hasRealGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const unmasked = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

function canvasSize(maxPixels: number) {
  const [width, height] = [Math.max(innerWidth, 1), Math.max(innerHeight, 1)];
  const affordable = Math.max(1, Math.sqrt(maxPixels / (width * height)));
  const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO, affordable);
  return { width: Math.round(width * ratio), height: Math.round(height * ratio), zoom: 1 / ratio };
}

function followWindow(game: Phaser.Game, maxPixels: number) {
  const stop = new AbortController();
  const { signal } = stop;
  function fit() {
    const { width, height, zoom } = canvasSize(maxPixels);
    game.scale.resize(width, height);
    game.scale.setZoom(zoom);
  }
  // Dragging the window to another screen changes its density without resizing it.
  function watchDensity() {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {
      signal,
      once: true,
    });
  }
  watchDensity();
  addEventListener('resize', fit, { signal });
  game.events.once(Phaser.Core.Events.DESTROY, () => stop.abort());
}

/** A canvas that fills the window and only draws: all input belongs to the DOM layer. */
export function createGame(parent: HTMLElement, scenes: Phaser.Types.Scenes.SceneType[]): Phaser.Game {
  const gpu = hasRealGpu();
  const maxPixels = gpu ? MAX_PIXELS.gpu : MAX_PIXELS.software;
  return new Phaser.Game({
    type: gpu ? Phaser.AUTO : Phaser.CANVAS,
    scene: scenes,
    backgroundColor: '#171030',
    scale: { parent, mode: Phaser.Scale.NONE, expandParent: false, ...canvasSize(maxPixels) },
    render: { antialiasGL: false, mipmapFilter: 'LINEAR_MIPMAP_LINEAR' },
    // Smoothing slows animations down while the window is out of focus or the machine is busy.
    fps: { smoothStep: false },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
    audio: { noAudio: true },
    autoFocus: false,
    banner: false,
    callbacks: {
      postBoot(game) {
        Object.assign(game.canvas.style, { position: 'fixed', left: '0', top: '0', pointerEvents: 'none' });
        game.canvas.setAttribute('aria-hidden', 'true');
        followWindow(game, maxPixels);
      },
    },
  });
}
