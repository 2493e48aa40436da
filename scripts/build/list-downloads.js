/**
 * Writes into index.html the files that game/main.ts needs, with their sizes, for the loading bar.
 * @returns {import('vite').Plugin}
 */
export function listDownloads() {
  return {
    name: 'list-downloads',
    transformIndexHtml(_html, { path, bundle }) {
      if (!bundle || path !== '/index.html') return [];
      const main = Object.values(bundle).find(
        (file) => file.type === 'chunk' && file.moduleIds.some((id) => /[\\/]game[\\/]main\.ts$/.test(id)),
      );
      if (!main) throw new Error('No chunk holds game/main.ts.');
      /** @type {Record<string, number>} */
      const sizes = {};
      const names = new Set([main.fileName]);
      // The loop also visits what it adds.
      for (const name of names) {
        const file = bundle[name];
        if (!file) continue;
        sizes[`/${name}`] = Buffer.byteLength(file.type === 'chunk' ? file.code : file.source);
        if (file.type === 'chunk')
          for (const needed of [...file.imports, ...(file.viteMetadata?.importedCss ?? [])])
            names.add(needed);
      }
      return [
        { tag: 'meta', attrs: { name: 'downloads', content: JSON.stringify(sizes) }, injectTo: 'head' },
      ];
    },
  };
}
