// Reads the box beside the page, so that no key waits for a long test to be read.
import { readBox } from './reading.ts';

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof readBox>>) =>
  postMessage(readBox(...data)),
);
