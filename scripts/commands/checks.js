import { prepare } from '../build/prepare.js';
import { runNode, TOOLS } from '../tools.js';

const SOURCES = ['api', 'assets', 'game', 'rules', 'scripts'];

/** @param {string[]} args `--check` fails on stale types instead of writing them */
export async function codegen(args) {
  await prepare([]);
  const complaint = args.includes('--check')
    ? 'The generated types are not current. Run "npm run codegen".'
    : 'Could not generate the types.';
  await runNode(complaint, [TOOLS.codegen, ...args]);
}

export async function lint() {
  await prepare([]);
  await runNode('Some files are not formatted. Run "npm run format".', [TOOLS.prettier, '--check', '.']);
  await runNode('Some imports cross a boundary.', [TOOLS.depcruise, '--output-type=err-long', ...SOURCES]);
  await runNode('TypeScript or ESLint found problems.', ['scripts/check-code.js']);
}

/** @param {string[]} paths */
export async function format(paths) {
  await prepare([]);
  const targets = paths.length > 0 ? paths : ['.'];
  await runNode('Could not format every file.', [TOOLS.prettier, '--write', '--list-different', ...targets]);
}
