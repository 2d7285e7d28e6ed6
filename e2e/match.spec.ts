import { pendingDecision } from '../src/engine/ironsprue/flow/decision';
import { begun, playedOn } from '../tests/games/ironsprue/replay/played';
import { expect, test } from './support/fixtures';
import { deploy, pickTeam } from './support/player';
import { give } from './support/staging';

async function concede(table, player, scope) {
  await table.press('Game');
  await table.page.getByText('Concede…').click();
  await table.page
    .getByRole('group', { name: player })
    .getByRole('button', { name: `Concede the ${scope}` })
    .click();
}

test('a best of three goes through its secret swap and load change to the end', async ({ table, page }) => {
  const result = page.getByRole('region', { name: 'Result' });
  await page.getByRole('link', { name: 'New match' }).click();
  await table.press('Best of three');
  await table.press('Begin the match');
  await pickTeam(table, 'Ember', ['Wisp', 'Reaver', 'Anvil']);
  await pickTeam(table, 'Cobalt', ['Wisp', 'Reaver', 'Bastion']);
  await deploy(table);
  await concede(table, 'Ember', 'game');
  await expect(result).toContainText('Cobalt wins game 1');

  await table.press('Next game');
  await table.press('I am Ember');
  await expect(page.getByTestId('roster').getByTestId('gear').first()).toContainText(/\d\u00a0Heat/);
  for (const name of ['Anvil', 'Bastion'])
    await page.getByTestId('roster').getByRole('button', { name, exact: true }).click();
  await page.getByRole('group', { name: 'Autocannon load' }).getByText('High-explosive').click();
  await table.press('Confirm the team');
  await expect(page.getByRole('list', { name: 'Match scoreboard' })).toContainText('Cobalt');
  await pickTeam(table, 'Cobalt', []);
  await expect(page.getByTestId('teams').locator('> section').first()).toContainText(
    /Bastion in, Anvil out. Reaver changed its load.*Autocannon \(High-explosive\).*Bastion/,
  );
  await deploy(table);
  await concede(table, 'Cobalt', 'game');

  await table.press('Next game');
  await pickTeam(table, 'Ember', []);
  await pickTeam(table, 'Cobalt', []);
  await deploy(table);
  // Nobody moves, so the last game runs its rounds and the bonus round to a draw. Only its end needs the screen.
  const idle = (match) => give(match, { type: 'endActivation' });
  let match = await table.stored();
  while (idle(match).state.phase !== 'over') match = idle(match);
  await table.open(match);
  await table.press('End activation');
  await table.press('End without acting');
  await expect(result).toContainText('A drawn match');
  await expect(result).toContainText('Nobody won game 3: 0 points each');
  const { state } = await table.stored();
  expect(state.results.map(({ winner, reason }) => [winner, reason])).toEqual([
    [1, 'conceded'],
    [0, 'conceded'],
    [null, 'draw'],
  ]);
  expect(new Set(state.maps).size).toBe(3);
});

test('a match can be conceded whole, and the save says so', async ({ table, page }) => {
  await page.getByRole('link', { name: 'New match' }).click();
  await table.press('Best of three');
  await table.press('Begin the match');
  await pickTeam(table, 'Ember', ['Wisp', 'Reaver', 'Anvil']);
  await pickTeam(table, 'Cobalt', ['Wisp', 'Reaver', 'Bastion']);
  await deploy(table);
  await concede(table, 'Cobalt', 'match');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Ember wins the match');
  expect(await table.exportedText()).toContain('{"type":"conceded","side":1,"scope":"match"}');
});

test('a match that ends on a conceded game says who conceded which', async ({ table, page }) => {
  let match = begun('conceded', 3);
  for (let game = 0; game < 2; game++) {
    while (pendingDecision(match).kind !== 'activation') match = playedOn(match, 'brawl', match.state.decisions + 1);
    match = give(match, { type: 'concede', side: 0, scope: 'game' });
  }
  await table.open(match);
  await expect(page.getByRole('region', { name: 'Result' }).locator('> p').first()).toHaveText('Ember conceded game 2');
});
