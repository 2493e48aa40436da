import type { SheetFrame } from './baked-format.ts';

/** A frame and the picture that it is cut from. */
export interface EaselFrame extends SheetFrame {
  image: CanvasImageSource;
}

/** Paints the frames of one sheet onto a backdrop, in CSS pixels. */
export class Easel {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly width: number,
    readonly height: number,
    private readonly frameOf: (name: string) => EaselFrame,
  ) {}

  /** A frame's size in the units of its drawing. */
  sizeOf(name: string): [width: number, height: number] {
    const { cut, density } = this.frameOf(name);
    return [cut[2] / density, cut[3] / density];
  }

  draw(name: string, x: number, y: number, scaleX: number, scaleY = Math.abs(scaleX)): void {
    const { context } = this;
    const { image, cut, corner } = this.frameOf(name);
    const [left, top, across, down] = cut;
    context.save();
    context.transform(scaleX, 0, 0, scaleY, x, y);
    // The outermost pixels are left out, or they would blend with the sheet's gutter and show as seams.
    context.drawImage(image, left + 1, top + 1, across - 2, down - 2, ...corner, ...this.sizeOf(name));
    context.restore();
  }

  /** Sinks everything below `top` into shadow, which is at its deepest from `bottom` down. */
  shadeBelow(top: number, bottom: number, shadow: string): void {
    const depth = this.context.createLinearGradient(0, top, 0, bottom);
    depth.addColorStop(0, '#120a2800');
    depth.addColorStop(1, shadow);
    this.context.fillStyle = depth;
    this.context.fillRect(0, top, this.width, this.height - top);
  }

  vignette(): void {
    const { context } = this;
    const shade = context.createRadialGradient(0.5, 0.5, 0.45, 0.5, 0.5, 0.75);
    shade.addColorStop(0, '#120a2800');
    shade.addColorStop(1, '#120a288c');
    context.save();
    context.scale(this.width, this.height);
    context.fillStyle = shade;
    context.fillRect(0, 0, 1, 1);
    context.restore();
  }
}

/** What a backdrop is composed around. Every one has a line where the ground meets a wall. */
export interface Plan {
  floorY: number;
}

export type Painter<Wanted extends Plan = Plan> = (easel: Easel, plan: Wanted) => void;
