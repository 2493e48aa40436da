import type Phaser from 'phaser';

const DISSOLVE_MS = 320;

/** Call before a scene stops. Its last picture fades out over the next scene, which takes input from the start. */
export function dissolve(game: Phaser.Game): void {
  const { canvas, renderer } = game;
  // WebGL keeps a frame only until it is on screen, so it is drawn once more.
  renderer.preRender();
  game.scene.render(renderer);
  renderer.postRender();

  const still = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
  still.getContext('2d', { alpha: false })?.drawImage(canvas, 0, 0, still.width, still.height);
  still.setAttribute('aria-hidden', 'true');
  Object.assign(still.style, { position: 'fixed', left: '0', top: '0', pointerEvents: 'none' });
  document.body.append(still);
  const fading = still.animate(
    { opacity: [1, 0] },
    { duration: DISSOLVE_MS, easing: 'ease-out', fill: 'both' },
  );
  fading.onfinish = () => {
    fading.cancel();
    still.remove();
    // Frees its pixels now, instead of at the next collection.
    still.width = 0;
  };
}
