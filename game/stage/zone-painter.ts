import type { Zone } from '../../rules/battle/zones.ts';
import { DRAWN, duskPainter, paintWallBelow } from './dusk-painter.ts';
import type { Painter } from './easel.ts';

/** Composes a zone above the gate. Only the sky and the floor stretch: gears and moons stay round. */
const paintZone: Painter = (easel, { floorY }) => {
  const { context, width, height } = easel;
  const zoom = floorY / DRAWN.roadEnd;
  const stretch = Math.max(zoom, (width + 4) / DRAWN.width);
  const stretched = (name: string) => easel.draw(name, (width - DRAWN.width * stretch) / 2, 0, stretch, zoom);

  context.fillStyle = '#171030';
  context.fillRect(0, 0, width, height);
  stretched('sky');
  // Whole pixels, or the layer's fog would show a seam where it is mirrored.
  const span = Math.max(1, Math.round(DRAWN.width * zoom));
  const reach = Math.ceil((width / span - 1) / 2);
  for (let copy = -reach; copy <= reach; copy++) {
    const left = Math.round((width - span) / 2) + copy * span;
    if (copy % 2) easel.draw('depth', left + span, 0, -span / DRAWN.width, zoom);
    else easel.draw('depth', left, 0, span / DRAWN.width, zoom);
  }
  easel.draw('landmark', width / 2, 0, zoom);
  stretched('floor');
  if (width > height) {
    easel.draw('left', 0, 0, zoom);
    easel.draw('right', width, 0, zoom);
  } else {
    // Upright, the meters lie over the dial or the moon.
    const dusk = context.createLinearGradient(0, 0, 0, floorY * 0.62);
    dusk.addColorStop(0.45, '#120a28b0');
    dusk.addColorStop(1, '#120a2800');
    context.fillStyle = dusk;
    context.fillRect(0, 0, width, floorY);
  }
  easel.draw('trim', 0, floorY, paintWallBelow(easel, floorY));
  easel.shadeBelow(floorY, Math.max(height, floorY + 160), '#120a28d8');
  easel.vignette();
};

export const ZONE_SCENERY: Record<Zone, { sheet: string; painter: Painter }> = {
  GATE: { sheet: 'scenery', painter: duskPainter(true) },
  CLOCKWORKS: { sheet: 'clockworks', painter: paintZone },
  SUMMIT: { sheet: 'summit', painter: paintZone },
};
