/** Serves a folder as a static host would, on a free port. */
export async function serve(folder) {
  const { preview } = await import('vite');
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0, headers: { 'Cache-Control': 'max-age=3600' } },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
