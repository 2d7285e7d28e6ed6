import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { test as base } from '@playwright/test';

const PATH = '/games/any/path';

/** A static host with the built site under a sub-path. It can go down, and can be given a new release. */
export const test = base.extend<{ host: { site: string; stop: () => void; release: () => void } }>({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, provide) => {
    const files = sirv('dist');
    let released = false;
    const server = createServer((request, response) => {
      if (!request.url.startsWith(`${PATH}/`)) return response.writeHead(404).end();
      request.url = request.url.slice(PATH.length);
      if (!released || !['/sw.js', '/index.html'].includes(request.url.split('?')[0])) return files(request, response);
      const [type, text] = request.url.startsWith('/sw.js')
        ? ['javascript', readFileSync('dist/sw.js', 'utf8').replace(/(index\.html",\s*revision:\s*")/, '$1next')]
        : ['html', readFileSync('dist/index.html', 'utf8').replace('<body', '<body data-release="next"')];
      return response.writeHead(200, { 'content-type': `text/${type}` }).end(text);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await provide({
      site: `http://127.0.0.1:${server.address().port}${PATH}/`,
      stop,
      release: () => (released = true),
    });
    stop();
  },
});
