// Drawing with no GPU is much of a browser test's work, and few tests look at the picture.
import type { Page, ViewportSize } from 'playwright-core';
import { pageScript } from './page-script.ts';

const UNUSED_FEATURES = [
  // Every window would load the address bar's two pages, and start a process to spare.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Playwright's own list, which this one replaces.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export const THRIFTY_SWITCHES = ['--window-size=500,200', `--disable-features=${UNUSED_FEATURES.join()}`];

/** A loop of frames gets about six a second. Single ones do not wait. */
function spareFrames(): void {
  const request = requestAnimationFrame.bind(window);
  let running: FrameRequestCallback | null = null;
  window.requestAnimationFrame = (callback) => {
    const run = (time: number): void => {
      running = callback;
      callback(time);
      running = null;
    };
    if (callback !== running) return request(run);
    setTimeout(() => request(run), 150);
    return 0;
  };
}

/**
 * The page is laid out, clicked and animated in full, but its real window stays small, its canvas is coarse and its
 * CSS animations take a frame or two. Its context must have no viewport. Returns the way to resize it.
 */
export async function drawLittle(page: Page): Promise<(size: ViewportSize) => Promise<void>> {
  const devTools = await page.context().newCDPSession(page);
  await page.addInitScript(pageScript(spareFrames));
  page.on('domcontentloaded', () => {
    // The page may have closed.
    devTools.send('Animation.setPlaybackRate', { playbackRate: 50 }).catch(() => {});
  });
  const screen = { mobile: false, deviceScaleFactor: 0.25, dontSetVisibleSize: true };
  return async (size) =>
    void (await devTools.send('Emulation.setDeviceMetricsOverride', { ...screen, ...size }));
}
