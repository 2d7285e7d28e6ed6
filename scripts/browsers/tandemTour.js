import { choose, CONFIRM, DIALOG, importGame, lookAtDialog, lookAtTabs, roomsOf } from './steps.js';

/** @typedef {import('./visitor.js').Visitor} Visitor */

const HOME = '#/tandem/';

/** @type {(visitor: Visitor) => Promise<void>} */
async function startDuel(visitor) {
  await visitor.go(HOME);
  await visitor.look('Tandem', '[data-testid=home]', /Double Dash/);
  await visitor.press(/^Rules/);
  await lookAtTabs(visitor, 'Tandem rules');
  await visitor.press('Close');
  await visitor.press('New match');
  await visitor.look('New duel', '[data-testid=new-match]');
  await visitor.press('4');
  await visitor.fill('Seed', 'tour');
  await visitor.press('Begin the match');
  await visitor.look('Muster', 'main', /Templates at level 4/);
  await visitor.press(/^Change .* face$/);
  await lookAtDialog(visitor, 'Faces');
  await visitor.press(/^Remove /);
  await visitor.press(/Add a weapon or module$/);
  await lookAtDialog(visitor, 'Additions');
  for (const player of ['Ember', 'Cobalt']) {
    await visitor.waitFor('main h1', new RegExp(`${player}: the muster`));
    await visitor.press('Muster these crews');
  }
  for (const player of ['Ember', 'Cobalt']) {
    await visitor.look(`Loadout of ${player}`, 'main h1', new RegExp(`${player}: the loadout`));
    await visitor.press('Take these Orders');
  }
}

/** @type {(visitor: Visitor) => Promise<void>} */
async function playDuel(visitor) {
  // Five decisions have begun the duel, mustered its crews and chosen their Orders.
  for (const [index, kind] of ['deploy', 'deploy', 'declare', 'declare'].entries()) {
    await visitor.look(
      `Table, ${kind} ${1 + (index % 2)}`,
      `main[data-decisions="${5 + index}"] [data-decision=${kind}]`,
    );
    await visitor.press(/^/, CONFIRM);
  }
  await visitor.look('Turn', '[data-decision=turn]');
  await choose(visitor, 'Game', /^Concede/);
  await visitor.press('Concede the duel', `${DIALOG} button`);
  await visitor.look('Result of a duel', '[aria-label=Result]');
  await visitor.press('Replay');
  await visitor.look('Tandem replay', '[aria-label=Timeline]');
  await visitor.go('#/debrief');
  await visitor.look('Tandem debrief', '[data-testid=debrief]');
}

/** @type {(visitor: Visitor) => Promise<void>} */
async function visitCareer(visitor) {
  await visitor.go(HOME);
  await visitor.press(/^Start a career/);
  await visitor.look('New career', '[data-testid=new-match]', /Missions/);
  await visitor.press('Three');
  await visitor.fill('Seed', 'tour');
  await visitor.press('Begin the career');
  await visitor.look('Muster of three', 'main', /Crew 3/);
  await visitor.press('Muster these crews');
  await visitor.look('Briefing', 'main h1', /The briefing/);
  await importGame(visitor, '../tandem/career-repairs');
  await visitor.look('End of a battle', '[aria-label=Result]');
  await visitor.press('Continue');
  await visitor.press('Make Quick Repairs');
  await visitor.look('Quick Repairs', 'main', /restored/);
  await importGame(visitor, '../tandem/career-refit');
  await visitor.press('Continue', '[aria-label=Result] button');
  await visitor.look('End of a mission', 'main', /Promoted/);
  await visitor.press('To the refit');
  await visitor.press('Suggest a refit');
  await visitor.look('Refit', 'main', /Just fitted/);
  await choose(visitor, 'Game', /^Concede/);
  await visitor.press('Concede the career', `${DIALOG} button`);
  await visitor.look('End of a career', '[aria-label="The record"]');
}

export const TANDEM_TOUR = [startDuel, playDuel, visitCareer, roomsOf('Tandem', HOME)];
