import { hexAt } from '../src/engine/core/hex';
import { ironsprue } from '../src/games/ironsprue/files/game';
import { newMatch } from '../src/saves/match';
import { samplePack } from '../tests/support/samplePack';
import { check } from './support/axe';
import { expect, test } from './support/fixtures';
import { give, turnOf } from './support/staging';

test('a scenario is set up, withdrawn from, and played again with the roles swapped', async ({ table, page }) => {
  await page.goto('./#/new');
  await table.press('Scenario');
  await table.press('Last word');
  await table.press('Flat');
  await table.press('Begin the scenario');
  await expect(page.getByText('Flat has no zone A.')).toBeVisible();
  await table.press('Breakout');
  await page.getByRole('combobox', { name: 'Runners, mech 5' }).click();
  await page.getByRole('option', { name: 'Wisp' }).first().click();
  await page.getByRole('switch', { name: 'Core power and reserves' }).first().click();
  await table.press('Orbital Drop');
  await check(page, 'New scenario');
  await table.press('Begin the scenario');

  const goal = page.getByRole('region', { name: 'Goal' });
  await expect(goal).toContainText('Player 1 must get 2 mechs out');
  await expect(page.getByRole('list', { name: 'Activation order' }).getByRole('listitem')).toHaveCount(8);
  await table.press('Game');
  await page.getByRole('menuitem', { name: 'Withdraw…' }).click();
  await page.getByRole('group', { name: 'Player 2' }).getByRole('button', { name: 'Withdraw from the battle' }).click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Player 2 withdrew');
  await table.press('Swap roles');
  await expect(goal).toContainText('Player 2 must get 2 mechs out');
  expect((await table.stored()).state.battle.setup.sides[0]).toMatchObject({ orbitalDrop: true });
});

/** Reaver, with every reserve that acts, and Wisp, against Anvil and Bastion. It is Reaver's turn. */
function armed() {
  const [wisp, reaver, anvil, bastion] = samplePack.kits;
  const wear = { damage: { legs: 1 }, criticals: ['legs'], loadUses: {} };
  const uses = { corePower: 1, shield: 1, redundantRepair: 1 };
  const sides = [
    {
      name: 'Ember',
      mechs: [{ build: reaver, pilotName: 'Odile', wear, uses }, { build: wisp }],
      deployment: { from: [10, 6], to: [20, 9] },
      reinforcement: { build: anvil },
      bombardments: 1,
    },
    { name: 'Cobalt', mechs: [{ build: anvil }, { build: bastion }], deployment: { from: [10, 10], to: [20, 13] } },
  ];
  const setup = { sides, end: 'top', rounds: 5, goal: { kind: 'destroy', mech: 1 } };
  const facts = { id: 'armed', seed: 'armed', begunAt: '2026-01-01T00:00:00.000Z' };
  const { match } = newMatch(ironsprue, samplePack, { type: 'beginBattle', setup, map: 'flat' }, facts);
  const places = { 2: hexAt(17, 11), 0: hexAt(13, 7), 3: hexAt(13, 12), 1: hexAt(17, 9) };
  return turnOf(give(match, ...[2, 0, 3, 1].map((mech) => ({ type: 'place', mech, hex: places[mech] }))), 0);
}

test('core power and each reserve that acts are previewed, and used from the screen', async ({ table, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await table.open(armed());
  await table.press('Instant');
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText('Ember must destroy Bastion');
  await expect(page.getByTestId('quarry')).toBeVisible();
  await expect(page.getByTestId('mech-heading')).toContainText('Reaver · Odile');
  await page.keyboard.press('4');
  await expect(table.log).toContainText('Its Redundant Repair cuts in');
  await table.asked();
  await table.press('Core power');
  await expect(page.getByRole('img', { name: '3 left' })).toBeVisible();

  await page.keyboard.press('7');
  await table.clickHex(hexAt(17, 10));
  const struck = page.getByRole('group', { name: 'Under the blast' }).getByRole('button');
  await expect(struck).toHaveCount(2);
  await expect(struck.filter({ hasText: 'Your own Wisp' })).toContainText(/\d damage · kill \d+%/);
  expect(await table.overflowing()).toEqual([]);
  await table.clickHex(hexAt(13, 12));
  await expect(struck).toHaveText([/^Bastion/]);
  await page.getByTestId('main-button').click();
  await expect(table.log).toContainText('It calls a Bombardment down on Bastion.');

  await table.asked();
  await table.press('Reinforcements');
  await expect(page.getByRole('region', { name: 'The reinforcement' })).toContainText('Anvil');
  await page.keyboard.press('Escape');
  await page.keyboard.press('5');
  await table.clickHex(hexAt(14, 7));
  await expect(table.panel).toContainText('It covers Reaver.');
  await check(page, 'A battle');
  await page.keyboard.press('Enter');
  await expect(table.log).toContainText('It sets down a Deployable Shield.');
  const { battle, mechs } = (await table.asked()).state;
  expect(battle.shields).toEqual([hexAt(14, 7)]);
  expect(mechs[0].criticals).toEqual([]);
});
