import { once } from 'node:events';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { prepare } from '../build/prepare.js';
import { ART } from '../build/steps.js';
import { at, Failure, returnToUserFolder } from '../project.js';
import { startNode, TOOLS } from '../tools.js';

const API_PATHS = ['/backup', '/class-pause', '/graphql', '/healthz', '/images', '/metrics', '/sounds'];
/** Read at run time, so the watcher cannot find them by following imports. */
const API_DATA = ['api/**/*.graphql', 'api/migrations/content/**', 'assets/starter/**'];

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/** @param {number} apiPort */
async function serveGame(apiPort) {
  const { createServer: createVite } = await import('vite');
  const port = process.env.PORT?.trim() || '3000';
  if (!/^\d+$/.test(port)) throw new Failure(`PORT must be a number from 0 to 65535, not "${port}".`);
  const vite = await createVite({
    configFile: at('vite.config.ts'),
    server: {
      host: process.env.HOST?.trim() || '127.0.0.1',
      port: Number(port),
      strictPort: true,
      proxy: Object.fromEntries(API_PATHS.map((path) => [path, { target: `http://127.0.0.1:${apiPort}` }])),
    },
  });
  await vite.listen().catch((/** @type {Error} */ error) => {
    throw new Failure(`${error.message}. Check HOST and PORT.`);
  });
  return vite.resolvedUrls?.local[0] ?? vite.resolvedUrls?.network[0] ?? '/';
}

/** @param {number} port @param {string} address The one to open. */
function watchApi(port, address) {
  const [DATA_DIR, CONTENT_DIR] = [process.env.DATA_DIR, process.env.CONTENT_DIR].map(
    (folder) => folder && resolve(folder),
  );
  const watched = API_DATA.flatMap((pattern) => ['--include', pattern]);
  const { stdout } = startNode([TOOLS.tsx, 'watch', '--clear-screen=false', ...watched, 'api/main.ts'], {
    env: { ...process.env, HOST: '127.0.0.1', PORT: String(port), DATA_DIR, CONTENT_DIR },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (!stdout) return;
  // The API's welcome names its private port, which is not the address to open.
  createInterface(stdout).on('line', (line) => {
    if (line.startsWith('Speed Mages is ready'))
      console.log(`Speed Mages is ready at ${address} and reloads as you edit.`);
    else if (!line.startsWith('Only this computer'))
      console.log(line.replace(`http://127.0.0.1:${port}/`, address));
  });
}

function watchTypes() {
  const { stdout } = startNode([TOOLS.codegen, '--watch'], { stdio: ['ignore', 'pipe', 'inherit'] });
  if (!stdout) return;
  // Its list of tasks would bury the address, and its own --silent hides errors too.
  createInterface(stdout).on('line', (line) => {
    if (!/[❯✔√ℹ]/u.test(line)) console.log(line);
  });
}

export async function dev() {
  await prepare([ART]);
  returnToUserFolder();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
  const apiPort = await freePort();
  const address = await serveGame(apiPort);
  watchApi(apiPort, address);
  watchTypes();
}
