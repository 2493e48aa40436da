import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { listDownloads } from './scripts/build/list-downloads.js';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: at('game'),
  publicDir: at('assets/baked/app'),
  cacheDir: at('node_modules/.vite'),
  plugins: [listDownloads()],
  clearScreen: false,
  // The default is the whole checkout, which holds the database.
  server: { fs: { allow: ['game', 'rules', 'assets', 'node_modules'].map(at) } },
  // Pre-bundling cannot follow the `?worker` imports that start GraphiQL's editor.
  optimizeDeps: {
    exclude: ['graphiql/setup-workers/vite', '@graphiql/react/setup-workers/vite'],
  },
  build: {
    outDir: at('dist/public'),
    emptyOutDir: true,
    // The Content-Security-Policy allows data: addresses only for images.
    assetsInlineLimit: (file) => (/\.(svg|png|webp)$/.test(file) ? undefined : false),
    reportCompressedSize: false,
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      input: { index: at('game/index.html'), playground: at('game/playground.html') },
      // React's libraries say "use client", which means nothing without a React server.
      onLog: (level, log, report) => (log.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : report(level, log)),
      // Phaser is most of the download and rarely changes, so it stays cached across updates.
      output: { codeSplitting: { groups: [{ name: 'phaser', test: /node_modules[\\/]phaser[\\/]/ }] } },
    },
  },
});
