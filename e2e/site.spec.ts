import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, test } from '@playwright/test';

const PATH = '/games/any/path';

test('the built site works under a sub-path, and asks for nothing outside it', async ({ page }) => {
  const files = sirv('dist');
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PATH.length);
    return files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const site = `http://127.0.0.1:${server.address().port}${PATH}/`;
  const astray = [];
  page.on('request', (request) => request.url().startsWith(site) || astray.push(request.url()));
  page.on('response', (response) => response.ok() || astray.push(response.url()));
  try {
    await page.goto(site);
    await page.getByRole('button', { name: 'Quick game' }).click();
    await expect(page.getByText('Round 1 of 7')).toBeVisible();
    await page.getByRole('button', { name: 'Rules', exact: true }).click();
    await expect(page.getByRole('tab', { name: 'Rulebook' })).toBeVisible();
    expect(astray).toEqual([]);
  } finally {
    server.close().closeAllConnections();
  }
});
