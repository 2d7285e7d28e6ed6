import { hexAt } from '../src/engine/core/hex';
import { pendingDecision } from '../src/engine/ironsprue/flow/decision';
import { optionsFor } from '../src/engine/ironsprue/flow/options';
import { samplePack } from '../tests/support/samplePack';
import { expect, test } from './support/fixtures';
import { ANVIL, BASTION, give, REAVER, seeking, staged, turnOf, WISP } from './support/staging';

const [EMBER_ANVIL, COBALT_WISP, COBALT_REAVER, COBALT_BASTION] = [2, 3, 4, 5];

const lines = (seed, roster = samplePack.kits, zones = []) =>
  staged({
    teams: [
      [WISP, REAVER, ANVIL],
      [WISP, REAVER, BASTION],
    ],
    places: [
      [2, 0],
      [29, 0],
      [16, 8],
      [13, 12],
      [15, 12],
      [16, 12],
    ],
    seed,
    roster,
    zones,
  });

const charge = { type: 'charge', target: COBALT_BASTION, route: [hexAt(16, 9), hexAt(17, 10), hexAt(16, 11)] };
const kindOf = (match) => pendingDecision(match).kind;
const firstOption = (match, type) => optionsFor(match, pendingDecision(match)).find((option) => option.type === type);

test('a Charge leads to an exchange with a strike and a parry, which survives a reload', async ({ table, page }) => {
  const match = seeking((seed) => {
    const before = turnOf(lines(seed), EMBER_ANVIL);
    const rolled = give(before, charge);
    const ours = kindOf(rolled) === 'strike' && pendingDecision(rolled).mech === EMBER_ANVIL;
    return ours && kindOf(give(rolled, firstOption(rolled, 'strike'))) === 'parry' && before;
  });
  await table.open(match);
  await table.press('Charge');
  await table.clickHex(hexAt(16, 12));
  await expect(table.panel).toContainText(/3 of 5 MP.*Anvil strikes first/);
  expect(await table.overflowing()).toEqual([]);
  await table.panel.getByRole('button', { name: 'Charge', exact: true }).click();

  await expect(table.prompt).toContainText(/Ember.*Anvil strikes/);
  const melee = page.getByRole('region', { name: 'Melee' });
  await melee.getByRole('group', { name: "Anvil's dice" }).locator('button:enabled:has(svg)').last().click();
  await melee.locator('[data-offered] svg [data-part=head] path').first().hover({ force: true });
  await expect(table.panel).toContainText(/Head broken.*it may parry/);
  await table.press('Board');
  await expect(melee).toBeHidden();
  await table.press('Back to the melee');
  await table.press('Head');

  await expect(table.prompt).toContainText(/Cobalt.*Bastion may parry/);
  await table.stored();
  await page.reload();
  await expect(table.panel).toContainText(/strikes at the Head with its Axe.*A parry costs 1 success, and leaves you/);
  expect(await table.overflowing()).toEqual([]);
  await table.press('Parry with 1 die');
  await expect(melee.getByTestId('blow').last()).toHaveText('Parried');
  await table.settled();
  expect((await table.stored()).save.record.at(-1).events[1]).toMatchObject({ parriedWith: [expect.any(Number)] });
});

/** Anvil has a natural 20 among its successes, and Bastion could parry. */
const withATwenty = () =>
  seeking((seed) => {
    const now = give(turnOf(lines(seed), EMBER_ANVIL), charge);
    const ours = kindOf(now) === 'strike' && pendingDecision(now).mech === EMBER_ANVIL;
    const twenty = ours && now.state.frames.at(-1).fighters[0].pool.findIndex(({ die }) => die === 20);
    return twenty > 0 && kindOf(give(now, firstOption(now, 'strike'))) === 'parry' && { match: now, twenty };
  });

test('the arrows choose a part, and Enter strikes it with the best die', async ({ table, page }) => {
  const { match, twenty } = withATwenty();
  await table.open(match);
  await expect(table.button('Head')).toHaveAttribute('aria-current', 'true');
  await page.keyboard.press('ArrowDown');
  await expect(table.button('Back')).toBeFocused();
  await expect(table.button('Back')).toHaveAttribute('aria-description', /^\d+ of \d+ left, Armor \d, breaks \d+%$/);
  await expect(table.button('Back')).toBeEnabled();
  await page.keyboard.press('Enter');
  await table.movedOn(match);
  expect((await table.stored()).save.record.at(-1).command).toEqual({ type: 'strike', die: twenty, part: 'back' });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a first tap on a part aims at it, and a second strikes', async ({ table }) => {
    const { match } = withATwenty();
    await table.open(match);
    await table.button('Legs').tap();
    await expect(table.button('Strike the Legs')).toBeVisible();
    expect((await table.stored()).state.decisions).toBe(match.state.decisions);
    await table.button('Legs').tap();
    await table.movedOn(match);
    expect((await table.stored()).save.record.at(-1).command).toMatchObject({ type: 'strike', part: 'legs' });
  });
});

test('a won Grapple becomes a Throw, and the thrown mech must stand', async ({ table }) => {
  const match = seeking((seed) => {
    let now = give(turnOf(lines(seed), EMBER_ANVIL), charge);
    while (['strike', 'parry'].includes(kindOf(now))) {
      const grapple = pendingDecision(now).mech === EMBER_ANVIL && firstOption(now, 'grapple');
      now = give(now, grapple || firstOption(now, 'strike') || { type: 'pass' });
    }
    return kindOf(now) === 'hold' && now.state.mechs[COBALT_BASTION].durability.core > 12 && now;
  });
  await table.open(match);
  await expect(table.button('Push')).toBeVisible();
  await table.clickHex(hexAt(17, 11));
  await table.press('Throw');
  await expect(table.log).toContainText('Bastion is Prone.');
  await table.settled();
  await table.open(turnOf(await table.stored(), COBALT_BASTION));
  await table.press('Stand up, for 2 MP');
  await expect(table.log).toContainText('It stands up.');
});

test('one click shares out the bonus dice', async ({ table, page }) => {
  const roster = samplePack.kits.with(ANVIL, { ...samplePack.kits[ANVIL], leftHand: 'sword' });
  await table.open(give(turnOf(lines('share', roster), EMBER_ANVIL), charge));
  await expect(table.prompt).toContainText("Share out Anvil's bonus dice");
  await expect(table.button('Keep this share')).toBeVisible();
  await page
    .getByRole('button', { name: /^Axe \d \+ Sword \d/ })
    .nth(1)
    .click();
  await table.settled();
  const { rightHand, leftHand } = (await table.stored()).save.record.at(-1).command;
  expect([rightHand, leftHand]).toEqual([3, 1]);
});

test('Guard shows the odds with and without it, and Backup Fire follows the attack', async ({ table }) => {
  const match = seeking((seed) => {
    let now = lines(seed);
    for (const mech of [COBALT_BASTION, COBALT_WISP]) now = give(turnOf(now, mech), { type: 'prepare' });
    now = turnOf(now, EMBER_ANVIL);
    return now.state.mechs[COBALT_BASTION].prepared && now;
  });
  await table.open(match);
  await table.clickHex(match.state.mechs[COBALT_REAVER].hex);
  await table.panel.getByRole('button', { name: 'Fire', exact: true }).click();
  await expect(table.prompt).toContainText(/Cobalt.*Bastion is Prepared/);
  await expect(table.panel).toContainText(/If you pass.*damage.*Guard Reaver.*damage/);
  await expect(table.button('Pass')).toBeVisible();
  await table.press('Guard');
  await expect(table.log).toContainText("Bastion Guards Cobalt's Reaver.");
  await expect(table.prompt).toContainText('Wisp may give Backup Fire');
  expect(await table.overflowing()).toEqual([]);
  await table.press('Backup Fire');
  await expect(table.log).toContainText("Backup Fire: Cobalt's Wisp fires");
});

test('a Move and a Charge each warn of leaving a zone', async ({ table, page }) => {
  await table.open(turnOf(lines('zone', samplePack.kits, [[16, 8]]), EMBER_ANVIL));
  await table.clickHex(hexAt(16, 9));
  await expect(table.panel).toContainText('1 of 5 MP');
  await expect(table.panel).toContainText(/Core d20: 1–\d/);
  await expect(table.panel).not.toContainText('Moving leaves zone');
  await table.clickHex(hexAt(16, 10));
  await expect(table.panel).toContainText('Moving leaves zone A');
  await table.press('Charge');
  await expect(table.panel).toContainText(/Moving leaves zone A.*Anvil strikes first/);
  await table.press('Cancel');
  await page.keyboard.press('Escape');

  await table.press('Charge');
  await table.clickHex(hexAt(16, 12));
  await expect(table.panel).toContainText(/3 of 5 MP.*Moving leaves zone A/);
  expect(await table.overflowing()).toEqual([]);
});
