import { expect } from '@playwright/test';
import { distance } from '../../src/engine/board/hex';
import { pendingDecision } from '../../src/engine/flow/decision';
import { actionOptions, moveOptions, nearestEnemies } from '../../src/engine/flow/options';
import { activeMech, frameOf, mechOf } from '../../src/engine/model/lookup';

const confirm = (table) => table.panel.locator('.primary').click();

/** Closes with the nearest enemy, fires, and ends. */
async function playActivation(table, match) {
  const mech = activeMech(match.state);
  const [shot] = actionOptions(match, 'fire');
  if (mech.heat >= 3 && actionOptions(match, 'vent').length > 0) return table.press('Vent');
  if (shot) {
    await table.clickHex(mechOf(match.state, shot.target).hex);
    await expect(table.panel).toContainText('on average');
    expect(await table.overflowing()).toEqual([]);
    if (shot.ammo === 'standard') return confirm(table);
    await table.press('Cancel');
  }
  const [enemy] = nearestEnemies(match, mech);
  const ends = moveOptions(match).map(({ route }) => route.at(-1));
  const [end] = ends.sort((a, b) => distance(a, enemy.hex) - distance(b, enemy.hex));
  const { moved } = frameOf(match.state, 'activation');
  if (moved || end === undefined || distance(mech.hex, enemy.hex) <= 4) return table.press('End activation');
  await table.clickHex(end);
  return table.press('Move');
}

/** Plays on, by clicks alone, until the game has a result. The stored game only tells the test where to click. */
export async function playOut(table) {
  for (;;) {
    await table.settled();
    const match = await table.stored();
    const kind = pendingDecision(match)?.kind;
    if (kind === undefined || kind === 'swap') return match;
    await (kind === 'activation' ? playActivation(table, match) : confirm(table));
    await expect(table.page.locator('main.table')).not.toHaveAttribute('data-decisions', String(match.state.decisions));
  }
}

export async function pickTeam(table, player, mechs) {
  await table.press(`I am ${player}`);
  for (const name of mechs) await table.page.locator('.roster').getByRole('button', { name, exact: true }).click();
  await table.page.getByRole('button', { name: /Confirm the team|Stand pat/ }).click();
}

/** From the reveal to the first round, taking the end and the hexes offered. */
export async function deploy(table) {
  await table.press('To the table');
  await table.page.getByRole('button', { name: /^Take the/ }).click();
  for (let placed = 0; placed < 6; placed++) await table.page.getByRole('button', { name: /^Place / }).click();
  await expect(table.page.getByText('Round 1 of 7')).toBeVisible();
}
