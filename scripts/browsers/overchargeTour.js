import { choose, CONFIRM, DIALOG, importGame, lookAtTabs, roomsOf } from './steps.js';

/** @typedef {import('./visitor.js').Visitor} Visitor */

const HOME = '#/overcharge/';

/** @type {(visitor: Visitor) => Promise<void>} */
async function visitDuel(visitor) {
  await visitor.go(HOME);
  await visitor.look('Overcharge', '[data-testid=home]', /0pen Mech Game/);
  await visitor.press(/^Rules/);
  await lookAtTabs(visitor, 'Overcharge rules');
  await visitor.press('Close');
  await visitor.press('New match');
  await choose(visitor, 'Player 1’s squad: Any squad', /^Long Guns/);
  await visitor.look('New duel of squads', '[data-testid=new-match]', /Landlord/);
  await visitor.fill('Seed', 'tour');
  await visitor.press('Begin the match');
  for (const [index, kind] of ['end', 'deploy', 'deploy'].entries()) {
    await visitor.look(
      `Overcharge, set-up ${index + 1}`,
      `main[data-decisions="${1 + index}"] [data-decision=${kind}]`,
    );
    await visitor.press(/^/, CONFIRM);
  }
  await visitor.look('Overcharge, first pick', '[data-decision=pick]');
  await visitor.press(/^Act with/, CONFIRM);
  await visitor.look('Overcharge, a turn', '[data-decision=turn]');
  await choose(visitor, 'Game', /^Concede/);
  await visitor.press('Concede the duel', `${DIALOG} button`);
  await visitor.look('Result of a duel of squads', '[aria-label=Result]');
  await visitor.press('Replay');
  await visitor.look('Overcharge replay', '[aria-label=Timeline]');
  await visitor.go('#/debrief');
  await visitor.look('Overcharge debrief', '[data-testid=debrief]');
}

/** @type {(visitor: Visitor) => Promise<void>} */
async function visitSortie(visitor) {
  await visitor.go(HOME);
  await visitor.press(/^Start a sortie/);
  await visitor.look('New sortie', '[data-testid=new-match]', /Battles/);
  await visitor.fill('Seed', 'tour');
  await visitor.press('Begin the sortie');
  await visitor.look('Briefing of a sortie', 'main h1', /The briefing/);
  await importGame(visitor, '../overcharge/sortie-repairs');
  await visitor.press('Continue', '[aria-label=Result] button');
  await visitor.look('Repairs', 'main h1', /Between battles/);
  await visitor.go(HOME);
  await visitor.look('Overcharge, with a sortie to continue', '[data-testid=home]', /Continue the sortie/);
  await visitor.press(/^Continue the sortie/);
  await visitor.waitFor('main h1', /Between battles/);
  await choose(visitor, 'Game', /^Concede/);
  await visitor.press('Concede the sortie', `${DIALOG} button`);
  await visitor.press(/^Refit/);
  await visitor.look('Drydock', '[aria-label=Refit]');
}

export const OVERCHARGE_TOUR = [visitDuel, visitSortie, roomsOf('Overcharge', HOME)];
