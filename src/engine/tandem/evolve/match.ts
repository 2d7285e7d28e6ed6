import { present } from '../../core/inconsistency';
import { opponent, type Side } from '../../core/sides';
import { NO_SQUARE } from '../../core/square';
import { battleOf, PLAYERS, unitOf } from '../model/state';
import { freshStation, freshUnit, noConditions } from '../model/unit';
import type { SomeChanges } from './types';
import { changeMech } from './unit';

export const MATCH_CHANGES = {
  duelBegan(state, { players, map, level, duels }) {
    Object.assign(state, { mode: 'duel', phase: 'muster', players, map, level, missions: duels });
  },
  careerBegan(state, { players, missions }) {
    Object.assign(state, { mode: 'career', phase: 'muster', players, missions });
  },
  statsRolled(state, { rolls }) {
    state.rolls = rolls;
  },
  crewMustered(state, { side, plan, prowess, precision, spec, loadout }) {
    state.crews.push({ side, plan, prowess, precision, loadout, lost: false, salvaged: [], damaged: null, out: null });
    state.units.push(freshUnit(state.units.length, side, spec));
  },
  missionBegan(state, { mission, specs }) {
    const first: Side = mission % 2 === 0 ? 0 : 1;
    const toChoose = state.mode === 'duel' ? [first, opponent(first)] : [PLAYERS];
    Object.assign(state, { phase: 'loadout', mission, toChoose, battle: null, battleResults: [] });
    state.units = state.crews.map(({ side }, id) => freshUnit(id, side, present(specs[id], 'stat block')));
    for (const crew of state.crews) Object.assign(crew, { lost: false, salvaged: [], damaged: null });
  },
  ordersChosen(state, { side, loadouts }) {
    state.toChoose = state.toChoose.filter((each) => each !== side);
    for (const { unit, orders } of loadouts) {
      unitOf(state, unit).orders = [...orders];
      present(state.crews[unit], `crew ${unit}`).loadout = orders;
    }
  },
  battleBegan(state, { number, map, rounds, tieWinner, firstEnd, goal, crates }) {
    state.phase = 'battle';
    state.units = state.units.slice(0, state.crews.length);
    for (const unit of state.units) {
      Object.assign(unit, noConditions(), { square: NO_SQUARE, pilot: freshStation(), operator: freshStation() });
      if (unit.status !== 'destroyed') unit.status = 'waiting';
    }
    state.battle = {
      number,
      map,
      round: 0,
      rounds,
      stage: 'arrivals',
      tieWinner,
      firstEnd,
      ranking: [],
      toDeclare: [],
      turn: null,
      move: null,
      blows: [],
      marks: [],
      ground: { smoke: [], fires: [], covers: [], turrets: [], wrecks: [], crates },
      score: [0, 0],
      goal: goal && { ...goal, progress: 0, met: false },
    };
  },
  unitArrived(state, { side, spec, orders, veil, target, square }) {
    const unit = freshUnit(state.units.length, side, spec);
    state.units.push(Object.assign(unit, { orders: [...orders], veil, target, square, status: 'standing' as const }));
  },
  mechReplaced(state, { unit, spec }) {
    changeMech(unitOf(state, unit), spec, NO_SQUARE).status = 'waiting';
  },
  deployed(state, { unit, square }) {
    Object.assign(unitOf(state, unit), { square, status: 'standing' });
  },
  arrivalsDone(state) {
    battleOf(state).stage = 'deploying';
  },
  scored(state, { side, points }) {
    battleOf(state).score[side] += points;
  },
  goalAdvanced(state, { progress }) {
    present(battleOf(state).goal, 'goal').progress = progress;
  },
  goalMet(state) {
    present(battleOf(state).goal, 'goal').met = true;
  },
  roundClosed(state) {
    battleOf(state).stage = 'arrivals';
  },
  duelEnded(state, { score, metalShare }) {
    const battle = battleOf(state);
    battle.stage = 'over';
    state.duelResults.push({ score, metalShare, tieWinner: battle.tieWinner });
  },
  battleEnded(state, { won, cause }) {
    Object.assign(battleOf(state), { stage: 'over', turn: null });
    state.battleResults.push({ won, cause });
    state.phase = 'repairs';
  },
  repairChoiceOpened(state, { unit }) {
    state.repairing = unit;
  },
  repairsMade(state, { unit }) {
    unitOf(state, unit).used.push('quickRepairs');
    state.repairing = null;
  },
  repairsClosed(state) {
    state.repairing = null;
  },
  missionEnded(state, { won, level }) {
    state.missionResults.push(won);
    Object.assign(state, { phase: 'refit', level });
  },
  refitted(state, { plans, stores }) {
    state.stores = [...stores];
    state.crews.forEach((crew, id) => Object.assign(crew, { plan: present(plans[id], 'refit'), out: crew.damaged }));
  },
  matchEnded(state, { winner, cause }) {
    Object.assign(state, { phase: 'over', result: { winner, cause } });
  },
} satisfies SomeChanges;
