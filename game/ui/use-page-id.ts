import { useState } from 'preact/hooks';
import { randomId } from '../net/client.ts';

/** For what may be drawn over a screen. Preact's `useId` starts again in each root, so its ids would clash. */
export const usePageId = (): string => useState(randomId)[0];
