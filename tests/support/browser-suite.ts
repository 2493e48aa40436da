import { afterAll, afterEach } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { closeBrowser, closeGames, GAME_DIR } from './browser.ts';
import { useTestServer } from './suite.ts';

// A worker keeps its browser from one file to the next, until Jest lets it go.
const isWorker = process.connected === true;
if (isWorker) process.once('disconnect', closeBrowser);

/**
 * One server of the built game for a whole test file, whose games close after each test. Its bank has only single
 * choices, which is what a BattlePage plays: a test of another kind seeds its own subject.
 */
export function useGameServer(options = {}) {
  afterEach(closeGames);
  afterAll(isWorker ? closeGames : closeBrowser);
  return useTestServer({ gameDir: GAME_DIR, onlyChoices: true, ...options });
}

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

export const press = (within: Page | Locator, name: string): Promise<void> => button(within, name).click();
