import Phaser from 'phaser';
import type { StageArea } from './cast.ts';

type Renderer = Phaser.Renderer.Canvas.CanvasRenderer;
type Camera = Phaser.Cameras.Scene2D.Camera;
type Matrix = Phaser.GameObjects.Components.TransformMatrix;

/** Every game object is one, though Phaser's types do not say so. */
interface Drawable {
  renderCanvas(renderer: Renderer, self: Drawable, camera: Camera, parent: Matrix): void;
}

const ontoFilm = new Phaser.GameObjects.Components.TransformMatrix();

/**
 * A layer of the stage's root for something large and slow. With no GPU, turning and scaling its parts would take most
 * of a frame, so it is drawn only when told to, and copied in between. With a GPU it is an ordinary container.
 */
export class Cel extends Phaser.GameObjects.Container {
  private readonly film = document.createElement('canvas');
  private bounds: StageArea | null = null;
  private isStale = true;

  constructor(parent: Phaser.GameObjects.Container) {
    super(parent.scene);
    parent.add(this.setBlendMode(Phaser.BlendModes.NORMAL));
  }

  /** Draws its children as they are now. What lies outside `bounds` may be left out. Moving the cel needs no call. */
  redraw(bounds: StageArea): void {
    this.bounds = bounds;
    this.isStale = true;
  }

  renderCanvas(renderer: Renderer, _: this, camera: Camera, parent: Matrix): void {
    if (!this.bounds) return;
    const { film, bounds } = this;
    const pixels = (length: number) => Math.round(length * parent.a);
    const screen = renderer.currentContext;
    if (this.isStale) {
      const [width, height] = [Math.max(1, pixels(bounds.width)), Math.max(1, pixels(bounds.height))];
      if (film.width !== width || film.height !== height) Object.assign(film, { width, height });
      const context = (renderer.currentContext = film.getContext('2d') as CanvasRenderingContext2D);
      context.resetTransform();
      context.clearRect(0, 0, width, height);
      ontoFilm.applyITRS(-pixels(bounds.left), -pixels(bounds.top), 0, parent.a, parent.d);
      for (const child of this.list.filter((each) => each.willRender(camera)) as unknown as Drawable[])
        child.renderCanvas(renderer, child, camera, ontoFilm);
      renderer.currentContext = screen;
      this.isStale = false;
    }
    screen.setTransform(1, 0, 0, 1, parent.e + pixels(this.x), parent.f + pixels(this.y));
    screen.globalAlpha = 1;
    screen.drawImage(film, pixels(bounds.left), pixels(bounds.top));
  }
}
