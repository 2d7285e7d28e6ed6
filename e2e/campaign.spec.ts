import { battle, mission, packWith, page as scene, SLIGHT, way } from '../tests/support/campaignGame';
import { check } from './support/axe';
import { expect, test } from './support/campaign';
import { dropText } from './support/packs';

const GATE = scene(
  'The gate',
  [
    way('Climb the wall', 'yard', {
      check: {
        difficulty: 5,
        consequence: { ...SLIGHT, text: '{pilot} skins both hands.' },
        worse: { text: 'The dogs wake.', effects: [{ kind: 'reserve', reserve: 'scouting' }] },
      },
      failure: { text: ['The gate was open all along.'], next: 'yard' },
    }),
    way('Show a pass', 'yard', { spends: 'resource' }),
  ].map((approach, place) => ({ ...approach, id: `way-${place}` })),
  { id: 'gate', character: 'guard', text: ['A wall, and a guard.'] },
);
const YARD = battle('yard', { rounds: 1, victory: { text: ['The yard is yours.'], next: 'won' } });

/** An operation of the test's own, which no change to the standard story or its numbers can move. */
const PACK = {
  ...packWith(
    mission('one', [GATE], { battles: [YARD], won: { next: 'two' } }),
    mission('two', [scene('road', [way('leave', 'won'), way('give-up', 'lost')])]),
  ),
  id: 'own',
};
/** Its first two rolls fail. */
const SEED = 'gate 368';

test('a company is made, and plays a mission from its briefing to downtime, through reloads', async ({
  story,
  page,
}) => {
  await dropText(page, JSON.stringify(PACK));
  await story.press('Open the pack');
  await page.goto('./#/campaign/new');
  await page
    .getByRole('button', { name: /^Make your own/ })
    .first()
    .click();
  await page.getByRole('dialog').getByRole('textbox', { name: /name/i }).first().fill('Wren');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill(SEED);
  await story.press('Begin the campaign');

  await story.asks('briefing');
  await story.instant();
  await story.press('Get ready');
  await story.press('Set out');
  await story.asks('scene');
  await story.stored();
  await page.reload();
  await expect(story.story).toContainText('A wall, and a guard.');
  await expect(story.approach('Show a pass')).toContainText('It needs this reserve');
  await check(page, 'A scene');

  await page.keyboard.press('1');
  await page.getByRole('button', { name: /^Wren rolls/ }).click();
  await expect(page.getByRole('article')).toContainText('Wren skins both hands.');
  const stated = await page.getByRole('group', { name: 'Odds' }).textContent();
  await check(page, 'A check');
  await page.keyboard.press('Enter');
  await expect(story.tray).toContainText('failure');
  const { odds } = (await story.stored()).save.record.at(-1);
  expect(stated).toContain(`${Math.round(100 * odds.success)}% success`);
  await expect(page.getByRole('article')).toContainText('Worse, if the push fails: The dogs wake.');
  await story.press('Push it');

  await story.asks('muster');
  await expect(story.story).toContainText(/Wren rolls.*Wren pushes.*Wren takes slight harm.*open all along/s);
  await expect(page.getByRole('region', { name: 'The enemy' })).toContainText('Brute');
  await check(page, 'The muster');
  const harmed = (await story.stored()).state.pilots.map(({ hp }) => hp);
  expect(harmed[0]).toBeLessThan(6);
  await story.press('To the table');

  await story.fightThroughReload();

  await story.asks('debrief');
  await expect(story.story).toContainText('The yard is yours.');
  const debriefed = (await story.stored()).state;
  expect([debriefed.pilots.map(({ hp }) => hp), debriefed.reserves]).toEqual([harmed, []]);
  await story.throughDowntime();

  await story.asks('briefing');
  const { state } = await story.stored();
  expect([state.mission, state.level, state.pilots.map(({ unspent }) => unspent)]).toEqual([2, 1, [0, 0, 0]]);
  await expect(story.company).toContainText('Level 1');
});
