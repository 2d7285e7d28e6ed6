import { choose, CONFIRM, DIALOG, importGame, lookAtDialog, lookAtLab, lookAtTabs } from './steps.js';
import { CAMPAIGN_TOUR } from './campaignTour.js';
import { OVERCHARGE_TOUR } from './overchargeTour.js';
import { TANDEM_TOUR } from './tandemTour.js';
import { sample } from './visitor.js';

/** @typedef {import('./visitor.js').Visitor} Visitor */

/** @type {(visitor: Visitor, link: string) => Promise<void>} */
async function followLink(visitor, link) {
  await visitor.go('#/');
  await visitor.waitFor('[data-testid=home]');
  await visitor.go(link.slice(link.indexOf('#')).trim());
}

/** @type {(visitor: Visitor) => Promise<void>} */
async function startMatch(visitor) {
  await visitor.go('#/');
  await visitor.look('Home', '[data-testid=home]');
  await visitor.press(/^Rules/);
  await lookAtTabs(visitor, 'Rules');
  await visitor.press('Close');
  await visitor.press('New match');
  await visitor.look('New match', '[data-testid=new-match]');
  await visitor.press('Best of three');
  await visitor.fill('Seed', 'tour');
  await visitor.press('Begin the match');
  for (const player of ['Ember', 'Cobalt']) {
    await visitor.look(`Hand-over to ${player}`, 'main', new RegExp(`I am ${player}`));
    await visitor.press(`I am ${player}`);
    for (const mech of ['Wisp', 'Reaver', 'Anvil']) await visitor.press(mech, '[data-testid=roster] button');
    await visitor.look(`Team of ${player}`, 'main', /3 of 3 picked/);
    await visitor.press('Confirm the team');
  }
  await visitor.look('Reveal', '[data-testid=teams]');
  await visitor.press('To the table');
  await visitor.look('Choice of end', CONFIRM, /^Take the/);
  await visitor.press(/^Take the/, CONFIRM);
  await visitor.look('Placement', CONFIRM, /^Place/);
  await choose(visitor, 'Game', /^Concede/);
  await visitor.look('Concede', DIALOG);
  await visitor.press('Concede the game');
  await visitor.look('Result of a game', '[aria-label=Result]');
  await visitor.press('Next game');
  await visitor.press(/^I am /);
  await visitor.look('Swap', 'main', /stand pat/);
}

/** @type {(visitor: Visitor) => Promise<void>} */
async function playActivation(visitor) {
  await visitor.go('#/learn');
  await visitor.look('Lesson', '[aria-label=Lesson]', /Lock On/);
  await visitor.press('Lock On', '[aria-label=Actions] button');
  await visitor.press('Lock On', CONFIRM);
  await visitor.waitFor('[aria-label=Lesson]', /End activation/);
  await visitor.press('End activation');
  await visitor.waitFor('[aria-label=Lesson]', /ringed hex/);
  await visitor.clickOnBoard('[data-ring] > :first-child');
  await visitor.look('Route', CONFIRM, /^Move/);
  await visitor.press('Move', CONFIRM);
  await visitor.waitFor('[aria-label=Lesson]', /look over the odds/);
  await visitor.press('Fire', '[aria-label=Actions] button');
  await visitor.look('Odds', '[aria-label=Details]', /\d on average/);
  await visitor.press('Fire', CONFIRM);
  await visitor.look('Dice', '[aria-label="Dice tray"]', /vs Armor/);
  await visitor.press('End activation');
  await visitor.look('End of a lesson', '[aria-label=Lesson]', /Next lesson/);
}

/** @type {(visitor: Visitor) => Promise<void>} */
async function visitTable(visitor) {
  await visitor.go('#/');
  await visitor.press('Play a bot');
  await visitor.waitFor('[data-testid=prompt][data-decision]');
  for (const decision of ['overwatch', 'defence', 'strike', 'parry', 'activation']) {
    await importGame(visitor, `decisions/${decision}`);
    await visitor.look(`Table, ${decision}`, `[data-testid=prompt][data-decision=${decision}]`);
  }
  await visitor.press(/^Inspect/);
  await visitor.look('Inspection', '[data-testid=inspection-tools]');
  await visitor.press('Key');
  await visitor.look('Key', '[aria-label="Key to the board"]');
  await visitor.press('Key');
  await visitor.press(/^Controls/);
  await lookAtDialog(visitor, 'Controls', '[data-testid=controls-sheet]');
  await visitor.press('Game');
  await visitor.look('Game menu', '[role=menu]');
  await visitor.press(/^Pin a note/, '[role=menuitem]');
  await lookAtDialog(visitor, 'Note');
}

/** @type {(visitor: Visitor) => Promise<void>} */
async function reviewGame(visitor) {
  await importGame(visitor, 'finished');
  await visitor.look('Result of a match', '[aria-label=Result]');
  await visitor.press('Replay');
  await visitor.look('Replay', '[aria-label=Timeline]');
  await visitor.go('#/debrief');
  await visitor.look(
    'Debrief',
    '[data-testid=debrief]:has([data-testid=debrief-times]) [data-testid=debrief-chart] svg',
  );
  await visitor.press('Name a part');
  await lookAtDialog(visitor, 'Deciding part');
  await visitor.go('#/library');
  await visitor.look('Library', 'button', /^Rename$/);
  await visitor.go('#/report');
  await visitor.look('Empty report', 'button', /^Add this browser/);
  await visitor.press(/^Add this browser/);
  await visitor.look('Report', 'main table');
  await visitor.go('#/library');
  await visitor.press('Delete');
  await visitor.press('Recently deleted');
  await lookAtDialog(visitor, 'Recently deleted', `${DIALOG} li`);
}

/** @type {(visitor: Visitor) => Promise<void>} */
async function visitBench(visitor) {
  await visitor.go('#/bench');
  await lookAtTabs(visitor, 'Bench', {
    Build: '[aria-label^="Parts for"] tbody svg',
    'Firing range': '[data-testid=range-chart]:last-child svg',
    'Test drive': '[data-testid=drive-mech]',
    'Record sheets': '[data-testid=record-sheet]',
  });
  await visitor.press('Firing range');
  await visitor.press('Pin this build');
  await visitor.look('Two builds on the range', '[aria-label="Second build"]', /±/);
  await choose(visitor, 'Rosters', /^Import/);
  await lookAtDialog(visitor, 'Import a roster');
  await visitor.press('Share');
  await visitor.waitFor(`${DIALOG} textarea`, /#\/roster\//);
  const link = await visitor.run(() => document.querySelector('textarea')?.value ?? '');
  await lookAtDialog(visitor, 'Share');
  await followLink(visitor, link);
  await visitor.look('Roster link', '[aria-label=Mechs]');
  await followLink(visitor, sample('roster-link.txt'));
  await visitor.look('Roster link of version 1', '[value="Équipe Zéro"]');
}

/** @type {(visitor: Visitor) => Promise<void>} */
async function visitWorkshop(visitor) {
  await visitor.go('#/workshop');
  await lookAtTabs(visitor, 'Workshop', {
    Kits: '[data-testid=kits] [data-testid=portrait]',
    Rosters: '[aria-label^="Roster "] [data-testid=portrait]',
    Maps: '[data-testid=board-frame]',
    Sandbox: '[data-testid=board-frame]',
  });
  await visitor.press(/^\d+ changes?$/);
  await lookAtDialog(visitor, 'Changes');
}

/** @type {(visitor: Visitor) => Promise<void>} */
async function visitLab(visitor) {
  await visitor.go('#/lab');
  await visitor.look('Lab', '[data-testid=lab-invitation]');
  await lookAtLab(visitor, 'Lab');
}

export const IRONSPRUE_TOUR = [reviewGame, startMatch, playActivation, visitTable, visitBench, visitWorkshop, visitLab];

/**
 * Plays two activations and opens every screen of each game. If it cannot go on, that is its last fault.
 * @param {Visitor} visitor
 * @param {((visitor: Visitor) => Promise<void>)[]} parts
 * @returns {Promise<void>}
 */
export async function tour(visitor, parts = [...IRONSPRUE_TOUR, ...TANDEM_TOUR, ...OVERCHARGE_TOUR, ...CAMPAIGN_TOUR]) {
  await visitor.driver.goto(visitor.address);
  try {
    for (const part of parts) await part(visitor);
  } catch (error) {
    await visitor.note(`After ${visitor.seen.at(-1) ?? 'loading'}`, [String(error)]);
  }
}
