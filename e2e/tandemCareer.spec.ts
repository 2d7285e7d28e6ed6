import { writeSave } from '../src/saves/save';
import { AGAINST_A_BOT } from '../src/store/match/seats';
import { shortCareer } from '../tests/support/tandemCareer';
import { check } from './support/axe';
import { expect } from './support/fixtures';
import { test } from './support/tandem';

/** What only a Scan shows of each enemy: a module and its Metal. */
const LOOKOUT = [/Mirror Baffle|mirror-baffle/, /(of|\/) ?87\b/];
const SLEEPER = /Owl Glass|owl-glass|Spikes|(of|\/) ?93\b|999 (Metal|Heat)|(of|\/) ?999\b/;

const card = (page, name) => page.getByRole('region', { name, exact: true });
const heading = (page, name) => expect(page.getByRole('heading', { level: 1, name })).toBeVisible();

/** All of the page but its drawings' coordinates: its text, and what labels, titles and data attributes say. */
const said = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('body *')]
      .flatMap((element) => [...element.attributes].filter(({ name }) => /^(aria-|data-|title|value)/.test(name)))
      .map(({ value }) => value)
      .concat(document.body.textContent, document.body.innerText)
      .join('\n'),
  );

/** Opens an enemy's sheet, and gives all that the page then says. */
async function inspect(tandem, name) {
  await tandem.track.getByRole('button', { name }).first().click();
  await expect(tandem.page.getByTestId('inspection-tools')).toBeVisible();
  const text = await said(tandem.page);
  await tandem.page.keyboard.press('Escape');
  return text;
}

/** Plays to the battle's result. A turn is ended once `act` has taken its Action, or has said that it has none. */
async function playRound(tandem, act: (match) => Promise<boolean> = async () => false) {
  for (;;) {
    await tandem.result.or(tandem.page.locator('[data-decision]')).first().waitFor();
    if (await tandem.result.isVisible()) return;
    const match = await tandem.asked();
    const { turn, stage } = match.state.battle;
    if (stage === 'deploying') await tandem.answer(match, { type: 'deploy' });
    else if (!turn) await tandem.answer(match, { type: 'declare', declarations: [] });
    else if (turn.acted || !(await act(match))) await tandem.answer(match, { type: 'endTurn' });
  }
}

test('a career’s first mission and refit are played, through reloads, and only Scan shows an enemy', async ({
  tandem,
  page,
}) => {
  await tandem.hurry();
  await tandem.importText(writeSave({ ...shortCareer().save, seats: AGAINST_A_BOT }));

  await heading(page, 'Ember: the muster');
  const [first, second] = [card(page, 'Crew 1'), card(page, 'Crew 2')];
  await first.getByRole('textbox', { name: "Operator's name" }).fill('Ottoline');
  await first.getByRole('button', { name: 'Swap seats' }).click();
  for (const crew of [first, second]) await crew.getByRole('button', { name: 'Chameleon' }).click();
  await page.reload();
  await expect(first.getByRole('textbox', { name: "Pilot's name" })).toHaveValue('Ottoline');
  await check(page, 'muster');
  await tandem.press('Muster these crews');

  await expect(card(page, 'Survey')).toContainText('Scan the marked enemy.');
  await tandem.press('Put all back');
  for (let bought = 0; bought < 3; bought++) await tandem.press('Take Repair Drone');
  await expect(page.getByRole('group', { name: 'Orders', exact: true })).toContainText('1 of 10 points left');
  await expect(tandem.button('Take Airstrike')).toBeDisabled();
  await check(page, 'briefing');
  await tandem.press('Take these Orders and move out');

  const scans = [];
  await playRound(tandem, async (match) => {
    const { units, battle } = match.state;
    if (battle.turn.seat === 'pilot') {
      if (battle.turn.unit !== 0) return false;
      await tandem.answer(match, { type: 'camouflage' });
      return true;
    }
    if (scans.length > 0) return false;
    const before = await inspect(tandem, /Lookout/);
    await tandem.answer(match, { type: 'scan', unit: units.findIndex(({ target }) => target) });
    await page.reload();
    await tandem.asked();
    scans.push(before, await inspect(tandem, /Lookout/), await inspect(tandem, /Sleeper/));
    return true;
  });
  const [unscanned, scanned] = scans.map((text) => LOOKOUT.map((fact) => fact.test(text)));
  expect({ unscanned, scanned }).toEqual({ unscanned: [false, false], scanned: [true, true] });
  expect(scans.join()).not.toMatch(SLEEPER);
  await expect(tandem.result).toContainText('The battle is won');
  await tandem.press('Continue');

  await heading(page, 'Between battles');
  await tandem.press('Make Quick Repairs');
  await expect(page.getByRole('region', { name: /^Ottoline and/ })).toContainText(/Passed.*\d Heat restored/);
  await check(page, 'repairs');
  await tandem.press('On to The Pump');
  await playRound(tandem);
  await tandem.press('Continue');

  await expect(card(page, 'Survey')).toContainText('Survey went well.');
  await expect(card(page, 'Promoted to level 1')).toContainText('Spare Mech');
  expect(await said(page)).not.toMatch(SLEEPER);
  await tandem.press('To the refit');
  await first.getByRole('button', { name: 'Add a weapon or module' }).click();
  await page.getByRole('button', { name: /^Extra Plating/ }).click();
  await page.reload();
  await expect(first).toContainText(/Metal\s*11.*Extra Plating\s*Just fitted/);
  await expect(first.getByRole('button', { name: 'Add a weapon or module' })).toHaveCount(0);
  await check(page, 'refit');
  await tandem.press('Finish the refit');

  await expect(card(page, 'Vigil')).toContainText('Mission 2 of 2');
  await page.getByRole('link', { name: 'Tandem' }).click();
  await page.getByRole('button', { name: /^Continue the career Vigil/ }).click();
  await expect(page.getByRole('group', { name: 'Orders', exact: true })).toContainText('2 of 11 points left');
  const { state } = tandem.read(await tandem.storedText());
  expect(state.crews[0].plan).toMatchObject({ pilot: { name: 'Ottoline' }, additions: ['extra-plating'] });
});
