import { expect, test } from '@jest/globals';
import { fittingRem, isCramped, layoutFor, zoomOf } from '../../game/shell/fit.ts';

test.each([
  [360, 640, 1, 'upright', false],
  [640, 360, 1, 'sideways', false],
  [1366, 768, 1, 'wide', false],
  [1024, 768, 1, 'wide', false],
  [3840, 2160, 1, 'wide', false],
  [1366, 768, 1.25, 'sideways', false],
  [1366, 768, 2, 'upright', true],
  [360, 640, 2, 'upright', true],
  [640, 150, 1, 'sideways', true],
])('%i×%i with text ×%d is %s', (width, height, textSize, layout, scrolls) => {
  const rem = fittingRem({ width, height }) * textSize;
  expect(layoutFor({ width, height }, rem)).toBe(layout);
  expect(isCramped(layout, { width, height }, rem)).toBe(scrolls);
});

test('zoom is told from a side panel', () => {
  const frame = { width: 1366, height: 768 };
  expect(zoomOf(frame, { width: 1366, height: 680 })).toBe(1);
  expect(zoomOf(frame, { width: 683, height: 340 })).toBe(2);
  expect(zoomOf(frame, { width: 683, height: 680 })).toBe(1);
});
