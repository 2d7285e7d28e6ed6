import { OFF_BOARD } from '../../core/hex';
import { present } from '../../core/inconsistency';
import { battleOf, type State, unitOf } from '../model/state';
import { freshUnit, noConditions, type Unit } from '../model/unit';
import type { SomeChanges } from './types';
import { changeGear, seat } from './unit';

function join(state: State, side: Unit['side'], spec: Unit['spec'], more: Partial<Unit> = {}): Unit {
  const unit = Object.assign(freshUnit(state.units.length, side, spec), more);
  state.units.push(unit);
  return unit;
}

const squadUnits = ({ units, members }: State): Unit[] => units.slice(0, 2 * members.length);

export const MATCH_CHANGES = {
  duelBegan(state, { players, map, duels }) {
    Object.assign(state, { mode: 'duel', players, map, duels });
  },
  sortieBegan(state, { players, battles }) {
    Object.assign(state, { mode: 'sortie', players, battles });
  },
  pilotJoined(state, { side, build, mech, pilot, repairs }) {
    const ids = { mech: join(state, side, mech).id, pilot: join(state, side, pilot, { repairs }).id };
    state.members = [...state.members, { side, build, ...ids }];
  },
  drydocked(state) {
    state.units = squadUnits(state).map(({ id, owner, spec }) => freshUnit(id, owner, spec));
  },
  battleBegan(state, { map, rounds, lead, goal, fielded }) {
    state.phase = 'battle';
    state.units = squadUnits(state);
    for (const unit of state.units) unit.hex = OFF_BOARD;
    for (const { pilot, mech } of fielded) {
      if (mech !== null) seat(unitOf(state, pilot), unitOf(state, mech));
      unitOf(state, mech ?? pilot).status = 'waiting';
    }
    state.battle = {
      map,
      round: 0,
      rounds,
      stage: 'ends',
      lead,
      opener: null,
      lastSide: null,
      firstEnd: lead,
      turn: null,
      move: null,
      ground: { open: [], gone: [], terminals: [], wrecks: [] },
      score: [0, 0],
      goal: goal && { ...goal, progress: 0 },
    };
  },
  endsChosen(state, { firstEnd }) {
    Object.assign(battleOf(state), { firstEnd, stage: 'arrivals' });
  },
  deployed(state, { unit: id, hex, flipped }) {
    const unit = Object.assign(unitOf(state, id), { hex, flipped, status: 'present' });
    if (unit.partner !== null) unitOf(state, unit.partner).flipped = flipped;
  },
  unitArrived(state, { side, spec, pilot, hex, flipped, captive }) {
    const fate = captive && { captive, downed: { until: null }, damage: spec.hp };
    const unit = join(state, side, spec, { status: 'present', hex, flipped, ...fate });
    if (pilot) seat(join(state, side, pilot, { flipped }), unit);
  },
  arrivalsDone(state) {
    battleOf(state).stage = 'deploying';
  },
  scored(state, { side, points, mech }) {
    battleOf(state).score[side] += points;
    if (mech !== null) unitOf(state, mech).claimed = true;
  },
  goalAdvanced(state, { progress }) {
    present(battleOf(state).goal, 'goal').progress = progress;
  },
  roundClosed(state) {
    battleOf(state).stage = 'arrivals';
  },
  duelEnded(state, { score, hpShare, routed }) {
    Object.assign(battleOf(state), { stage: 'over', turn: null, move: null });
    state.duelResults.push({ score, hpShare, routed });
  },
  battleEnded(state, { won, cause, lost }) {
    Object.assign(battleOf(state), { stage: 'over', turn: null, move: null });
    state.battleResults.push({ won, cause, lost });
  },
  rested(state) {
    const { lost } = present(state.battleResults.at(-1), 'battle result');
    state.phase = 'repairs';
    for (const unit of state.units) {
      const isGone = ['destroyed', 'lost', 'dead'].includes(unit.status);
      const status = lost.includes(unit.id) ? 'lost' : isGone ? unit.status : 'absent';
      Object.assign(unit, noConditions(), { status, side: unit.owner, partner: null });
      unit.gear = unit.gear.map((gear) => ({ ...gear, unloaded: false, thrownTo: null }));
      if (unit.spec.kind === 'pilot' && !isGone) unit.damage = 0;
    }
  },
  hpRepaired(state, { by, unit, amount }) {
    unitOf(state, by).repairs--;
    unitOf(state, unit).damage -= amount;
  },
  gearRepaired(state, { by, unit, slot }) {
    unitOf(state, by).repairs--;
    changeGear(unitOf(state, unit), slot, () => ({ destroyed: false }));
  },
  rebuilt(state, { by, unit }) {
    for (const pilot of by) unitOf(state, pilot).repairs--;
    Object.assign(unitOf(state, unit), { status: 'absent', damage: 0 });
  },
  matchEnded(state, { winner, cause }) {
    Object.assign(state, { phase: 'over', result: { winner, cause } });
  },
} satisfies SomeChanges;
