import type { Square } from '../../core/square';
import type { Ground } from '../model/battle';
import { battleOf, type State, unitOf } from '../model/state';
import type { SomeChanges } from './types';
import { leaveTurret, takeOff } from './unit';

function change<K extends keyof Ground>(state: State, key: K, to: (before: Ground[K]) => Ground[K]): void {
  const battle = battleOf(state);
  battle.ground = { ...battle.ground, [key]: to(battle.ground[key]) };
}

const outside = <T extends { square: Square }>(things: T[], squares: readonly Square[]): T[] =>
  things.filter(({ square }) => !squares.includes(square));

export const GROUND_CHANGES = {
  destroyed(state, { unit: id, square, salvage }) {
    const unit = takeOff(unitOf(state, id), 'destroyed');
    const crew = state.crews[id];
    if (crew && !unit.borrowed) crew.lost = true;
    const { drawing } = unit.spec;
    if (salvage) change(state, 'wrecks', (wrecks) => [...wrecks, { square, unit: id, drawing, salvage }]);
  },
  salvaged(state, { unit: id, square, item, spec }) {
    const unit = unitOf(state, id);
    change(state, 'wrecks', (wrecks) => {
      const stripped = wrecks.find((wreck) => wreck.square === square && wreck.salvage);
      return wrecks.map((wreck) => (wreck === stripped ? { ...wreck, salvage: null } : wreck));
    });
    if (spec) unit.spec = spec;
    if (item === null) return;
    if (!spec) state.stores.push(item);
    else if (!unit.borrowed) state.crews[id]?.salvaged.push(item);
  },
  crateTaken(state, { unit, square, order }) {
    change(state, 'crates', (crates) => outside(crates, [square]));
    if (order !== null) unitOf(state, unit).orders.push(order);
  },
  orderMarked(state, { mark }) {
    const battle = battleOf(state);
    battle.marks = [...battle.marks, mark];
  },
  markLanded(state) {
    const battle = battleOf(state);
    battle.marks = battle.marks.slice(1);
  },
  smokeLaid(state, { squares, until }) {
    change(state, 'smoke', (smoke) => [...outside(smoke, squares), ...squares.map((square) => ({ square, until }))]);
  },
  fireLit(state, { squares, until, lasting }) {
    const lit = squares.map((square) => ({ square, until: lasting.includes(square) ? null : until }));
    change(state, 'fires', (fires) => [...outside(fires, squares), ...lit]);
  },
  firePutOut(state, { squares }) {
    change(state, 'fires', (fires) => outside(fires, squares));
  },
  cleared(state, event) {
    change(state, 'smoke', (smoke) => outside(smoke, event.smoke));
    change(state, 'fires', (fires) => outside(fires, event.fire));
  },
  coverPlaced(state, { order, squares, unit }) {
    change(state, 'covers', (covers) => [...covers, { order, squares }]);
    if (unit !== null) unitOf(state, unit).carrying = null;
  },
  coverLifted(state, { unit, order, squares }) {
    change(state, 'covers', (covers) => covers.filter((cover) => cover.squares[0] !== squares[0]));
    unitOf(state, unit).carrying = order;
  },
  turretPlaced(state, { square, side, weapon }) {
    change(state, 'turrets', (turrets) => [...turrets, { square, side, weapon }]);
  },
  turretDestroyed(state, { square }) {
    for (const unit of state.units) if (unit.turret === square) leaveTurret(state, unit);
    change(state, 'turrets', (turrets) => outside(turrets, [square]));
  },
} satisfies SomeChanges;
