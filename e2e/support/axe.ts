import { expect } from '@playwright/test';
import axe from 'axe-core';

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const PHONE = { width: 390, height: 844 };

/** axe is put in a page once, since loading it takes longer than most checks. */
async function violations(page, only, runOnly) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(
    async ([within, options]) => (await window.axe.run(within ?? document, options)).violations,
    [only, { resultTypes: ['violations'], ...(runOnly && { runOnly }) }],
  );
}

/** Every rule of axe in the light theme, its rules about colour in the dark one, and then the width on a phone. */
export async function check(page, name, only?) {
  await expect(page.locator('main h1').first()).toBeAttached();
  const faults = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    for (const { id, nodes } of await violations(page, only, colorScheme === 'dark' ? COLOUR_RULES : undefined))
      faults.push(
        `${colorScheme} ${id}: ${nodes
          .slice(0, 4)
          .map(({ target, any }) => `${target} ${any[0]?.data?.contrastRatio ?? ''}`)
          .join('; ')}`,
      );
  }
  const size = page.viewportSize();
  await page.setViewportSize(PHONE);
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await expect
    .configure({ soft: true })
    .poll(width, { message: `${name} on a phone` })
    .toBe(PHONE.width);
  await page.setViewportSize(size);
  expect.soft(faults, name).toEqual([]);
}

export async function checkDialog(page, name) {
  await expect(page.getByRole('dialog')).toBeVisible();
  await check(page, name, '[role=dialog]');
  await page.keyboard.press('Escape');
}

export async function checkTabs(page, list, only?) {
  await expect(list).toBeVisible();
  for (const tab of await list.getByRole('tab').all()) {
    await tab.click();
    await expect(tab).toHaveAttribute('aria-selected', 'true');
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await check(page, await tab.textContent(), only);
  }
}
