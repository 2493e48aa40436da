import { prepare } from '../build/prepare.js';
import { runNode, TOOLS } from '../tools.js';

export async function keepRelease() {
  await prepare([]);
  await runNode('Could not keep the release.', [TOOLS.tsx, 'tests/released/keep.ts']);
}
