import type { Square } from '../../core/square';
import { battleOf, type State, unitOf } from '../model/state';
import type { Spec } from '../model/terms';
import { noConditions, type Unit } from '../model/unit';
import type { SomeChanges } from './types';

/** An Overwatch with the turret's gun ends too. */
export function leaveTurret(state: State, unit: Unit): void {
  if (unit.turret === null) return;
  const gun = battleOf(state).ground.turrets.find(({ square }) => square === unit.turret)?.weapon;
  if (unit.pilot.overwatch === gun) unit.pilot.overwatch = null;
  unit.turret = null;
}

export function relocate(state: State, unit: Unit, square: Square): void {
  leaveTurret(state, unit);
  unit.square = square;
  unit.inCover = false;
}

/** The mech is off the board, and all that was true of it there is over. */
export function takeOff(unit: Unit, status: Unit['status']): Unit {
  unit.pilot.overwatch = unit.operator.overwatch = null;
  return Object.assign(unit, noConditions(), { status });
}

/** The crew has a whole mech that is not its own. */
export const changeMech = (unit: Unit, spec: Spec, square: Square): Unit =>
  Object.assign(takeOff(unit, 'standing'), { spec, square, damage: 0, heatSpent: 0, underHalf: false, borrowed: true });

export const UNIT_CHANGES = {
  heatSpent(state, { unit, amount }) {
    unitOf(state, unit).heatSpent += amount;
  },
  usedOnce(state, { unit, what }) {
    unitOf(state, unit).used.push(what);
  },
  pushed(state, { unit, to }) {
    relocate(state, unitOf(state, unit), to);
  },
  jumped(state, { unit: id, module }) {
    const unit = unitOf(state, id);
    relocate(state, unit, unit.square);
    unit.jumping = module;
  },
  left(state, { unit }) {
    takeOff(unitOf(state, unit), 'left');
  },
  aimed(state, { unit, seat }) {
    unitOf(state, unit)[seat].aiming = true;
  },
  overwatchSet(state, { unit, seat, weapon }) {
    unitOf(state, unit)[seat].overwatch = weapon;
  },
  reacted(state, { unit, seat }) {
    unitOf(state, unit)[seat].reacted = true;
  },
  camouflageRolled(state, { unit, seat, missed }) {
    if (missed) unitOf(state, unit)[seat].aiming = false;
  },
  attackRolled(state, { unit, seat }) {
    unitOf(state, unit)[seat].aiming = false;
  },
  coverTaken(state, { unit }) {
    unitOf(state, unit).inCover = true;
  },
  camouflaged(state, { unit }) {
    unitOf(state, unit).camouflaged = true;
  },
  hid(state, { unit }) {
    unitOf(state, unit).hidden = true;
  },
  exposed(state, { unit: id, camouflage }) {
    const unit = unitOf(state, id);
    unit.hidden = false;
    if (camouflage === 'ended') unit.camouflaged = false;
  },
  knockedProne(state, { unit }) {
    unitOf(state, unit).prone = true;
  },
  held(state, { unit, by }) {
    unitOf(state, unit).held = { by };
  },
  freed(state, { unit }) {
    unitOf(state, unit).held = null;
  },
  disabled(state, { unit, system, turns }) {
    unitOf(state, unit).harpoons.push({ system, turns });
  },
  enabled(state, { unit: id, cause }) {
    const unit = unitOf(state, id);
    unit.harpoons = cause === 'removed' ? unit.harpoons.slice(1) : unit.harpoons.filter(({ turns }) => turns > 0);
  },
  machinePushed(state, { unit, heat, system }) {
    const crew = state.crews[unit];
    unitOf(state, unit).heatSpent -= heat;
    if (crew) crew.damaged = system;
  },
  scanned(state, { unit, by }) {
    const { scannedBy } = unitOf(state, unit);
    if (!scannedBy.includes(by)) scannedBy.push(by);
  },
  unveiled(state, { unit: id, veil, spec, orders, harpooned }) {
    const unit = unitOf(state, id);
    const harpoons = unit.harpoons.map(({ turns }, index) => ({ system: harpooned[index] ?? null, turns }));
    Object.assign(unit, { veil, spec, orders: [...orders], harpoons });
  },
  damaged(state, { unit: id, amount, underHalf }) {
    const unit = unitOf(state, id);
    battleOf(state).blows.shift();
    unit.damage += amount;
    unit.underHalf = underHalf;
  },
  repaired(state, { unit: id, restore, amount, underHalf }) {
    const unit = unitOf(state, id);
    unit[restore === 'metal' ? 'damage' : 'heatSpent'] -= amount;
    unit.underHalf = underHalf;
  },
  orderCalled(state, { unit, order }) {
    const { orders } = unitOf(state, unit);
    if (orders.includes(order)) orders.splice(orders.indexOf(order), 1);
  },
  droneSent(state, { unit, order }) {
    unitOf(state, unit).drone = order;
  },
  droneDestroyed(state, { unit }) {
    unitOf(state, unit).drone = null;
  },
  turretManned(state, { unit: id, square }) {
    const unit = unitOf(state, id);
    leaveTurret(state, unit);
    unit.turret = square;
  },
  spareLanded(state, { unit, spec, square }) {
    changeMech(unitOf(state, unit), spec, square);
  },
} satisfies SomeChanges;
