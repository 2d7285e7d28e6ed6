import { check } from './support/axe';
import { expect, test } from './support/fixtures';

test('a pilot is made one’s own, survives a reload, and is printed from the table', async ({ page, table }) => {
  const field = (name) => page.getByRole('textbox', { name });
  const choose = async (menu, item) => {
    await page.getByRole('button', { name: menu }).click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  await page.goto('./#/campaign/new');
  await field('Company name').fill('Night Freight');
  const other = await page.getByRole('region', { name: 'The company' }).getByRole('heading').last().textContent();
  await page
    .getByRole('button', { name: /^Make your own/ })
    .first()
    .click();

  await field('Pilot’s name').fill(other!);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Two pilots are called');
  await field('Pilot’s name').fill('Wren <b>Tally');
  await page
    .getByRole('button', { name: /^Own words/ })
    .first()
    .click();
  await page.keyboard.type('Only after dark');
  await choose('Another mech', /^Wisp/);
  await check(page, 'the sheet editor', '[role=dialog]');

  await table.press('Build on the bench');
  const bench = page.getByRole('dialog', { name: 'The bench' });
  await bench.getByRole('textbox', { name: 'Mech name' }).fill('Moth');
  await bench.getByRole('button', { name: 'Leave empty' }).click();
  await expect(bench).toContainText('This is a draft');

  await page.reload();
  await expect(page.getByRole('region', { name: 'Wren <b>Tally' })).toContainText(/in Moth.*Only after dark \+2/);
  await table.press('Begin the campaign');
  await page.getByRole('button', { name: /Wren <b>Tally/ }).click();
  await expect(page.getByTestId('record-sheet')).toContainText(/Night Freight.*Only after dark.*Moth/);
  await table.press('Everyone');
  const pages = (await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g);
  expect(pages).toHaveLength(3);

  await page.keyboard.press('Escape');
  await table.press(/^Get ready/);
  await table.press('Change loadout: Wren <b>Tally');
  const armor = page.getByRole('group', { name: 'Armor' }).getByRole('button', { pressed: false }).first();
  const chosen = await armor.textContent();
  await armor.click();
  await page.reload();
  await table.press('Done');
  await expect(page.getByRole('region', { name: 'Wren <b>Tally' })).toContainText(`Takes ${chosen}`);
});
