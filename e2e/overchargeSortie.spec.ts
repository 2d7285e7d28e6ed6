import { writeSave } from '../src/saves/save';
import { AGAINST_A_BOT } from '../src/store/match/seats';
import { playedUntil, readySortie } from '../tests/support/overchargeMatches';
import { shortSortiePack as pack } from '../tests/support/overchargeSortie';
import { check } from './support/axe';
import { expect } from './support/fixtures';
import { test } from './support/overcharge';

const heading = (page, name) => expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
const card = (page, name) => page.getByRole('region', { name, exact: true });

test('a sortie’s first battle and its repairs are played, through reloads', async ({ overcharge, page }) => {
  await overcharge.hurry();
  await overcharge.importText(writeSave(readySortie({ pack, seats: AGAINST_A_BOT }).save));
  await expect(card(page, 'The Gate')).toContainText('Hold the gate.');
  await overcharge.press('Move out');
  await overcharge.answer(await overcharge.asked(), { type: 'deploy' });
  await overcharge.stored();
  await page.reload();
  await overcharge.playBattle();
  await overcharge.press('Continue');

  await heading(page, 'Between battles');
  await expect(card(page, 'The Gate')).toContainText('The gate falls.');
  await expect(card(page, 'The Mill')).toContainText('Stop the mill.');
  await check(page, 'repairs');
  const before = await page.getByText(/^The squad has/).innerText();
  const repair = page.getByRole('button', { name: /^(Patch|Mend|Rebuild)/ }).first();
  const work = page.getByText(/ (patched \d+ HP|mended the .*|rebuilt it)\./);
  await repair.click();
  await expect(work).toBeVisible();
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByText(/^The squad has/)).toHaveText(before);
  await repair.click();
  await expect.poll(() => overcharge.storedText()).toMatch(/hpRepaired|gearRepaired|rebuilt/);
  await page.reload();
  await expect(work).toBeVisible();
  await overcharge.press('On to The Mill');
  expect((await overcharge.asked()).state.battle.goal.kind).toBe('sabotage');
});

test('a squad is refitted in the drydock, and goes out again as a new save', async ({ overcharge, page }) => {
  const ended = playedUntil(readySortie({ pack, seats: AGAINST_A_BOT }), () => false);
  await overcharge.importText(writeSave(ended.save));
  await overcharge.press('Continue');
  await heading(page, /^The sortie is/);
  await page
    .getByRole('button', { name: /^Refit/ })
    .first()
    .click();
  await page.getByRole('textbox', { name: "Mech's name" }).fill('Second Wind');
  await check(page, 'drydock');
  await overcharge.press('Go out again');
  await overcharge.press('Move out');
  const { save, state } = await overcharge.asked();
  expect(save.id).not.toBe(ended.save.id);
  expect(state.members[0].build.name).toBe('Second Wind');
});
