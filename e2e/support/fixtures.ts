import { test as base, expect } from '@playwright/test';
import { Table } from './table';

/** Every test fails on a console error, an uncaught exception or a request that leaves the site. */
export const test = base.extend<{ table: Table }>({
  table: async ({ page, baseURL }, provide) => {
    const faults = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL)) faults.push(request.url());
    });
    await page.goto('./');
    await provide(new Table(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
