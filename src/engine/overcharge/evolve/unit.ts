import { present } from '../../core/inconsistency';
import { unitOf } from '../model/state';
import type { Gear, Unit } from '../model/unit';
import type { SomeChanges } from './types';

export function changeGear(unit: Unit, slot: number, change: (gear: Gear) => Partial<Gear>): void {
  const gear = present(unit.gear[slot], `gear in slot ${slot}`);
  unit.gear = unit.gear.with(slot, { ...gear, ...change(gear) });
}

export function seat(pilot: Unit, mech: Unit): void {
  Object.assign(pilot, { status: 'inside', partner: mech.id, prone: false });
  Object.assign(mech, { side: pilot.side, partner: pilot.id });
}

export const UNIT_CHANGES = {
  heatChanged(state, { unit, amount }) {
    unitOf(state, unit).heat += amount;
  },
  gearUsed(state, { unit, slot, spent, unloaded, thrownTo }) {
    changeGear(unitOf(state, unit), slot, (gear) => ({ spent: gear.spent + Number(spent), unloaded, thrownTo }));
  },
  reloaded(state, { unit: id }) {
    const unit = unitOf(state, id);
    unit.gear = unit.gear.map((gear) => ({ ...gear, unloaded: false }));
  },
  pickedUp(state, { unit, slot }) {
    changeGear(unitOf(state, unit), slot, () => ({ thrownTo: null }));
  },
  braced(state, { unit, amount }) {
    unitOf(state, unit).braced = amount;
  },
  shutDown(state, { unit }) {
    unitOf(state, unit).shutDown = true;
  },
  bootedUp(state, { unit }) {
    unitOf(state, unit).shutDown = false;
  },
  stoodUp(state, { unit }) {
    unitOf(state, unit).prone = false;
  },
  knockedProne(state, { unit }) {
    unitOf(state, unit).prone = true;
  },
  teleported(state, { unit, hex }) {
    Object.assign(unitOf(state, unit), { hex, altitude: 0, fallen: 0 });
  },
  knockedBack(state, { unit, route }) {
    unitOf(state, unit).hex = present(route.at(-1), 'step');
  },
  fell(state, { unit, hexes, altitude }) {
    Object.assign(unitOf(state, unit), { altitude, fallen: altitude > 0 ? hexes : 0 });
  },
  left(state, { unit: id }) {
    const unit = unitOf(state, id);
    unit.status = 'left';
    if (unit.partner !== null) unitOf(state, unit.partner).status = 'left';
  },
  damaged(state, { unit, amount }) {
    unitOf(state, unit).damage += amount;
  },
  mended(state, { unit, amount }) {
    unitOf(state, unit).damage -= amount;
  },
  trauma(state, { unit, slot }) {
    changeGear(unitOf(state, unit), slot, () => ({ destroyed: true }));
  },
  hazardMet(state, { unit }) {
    unitOf(state, unit).scorched = true;
  },
  downed(state, { unit, until }) {
    Object.assign(unitOf(state, unit), { downed: { until }, prone: false });
  },
  died(state, { unit: id }) {
    const unit = unitOf(state, id);
    if (unit.partner !== null) unitOf(state, unit.partner).partner = null;
    Object.assign(unit, { status: 'dead', partner: null, downed: null });
  },
  helpedUp(state, { unit, damage }) {
    Object.assign(unitOf(state, unit), { downed: null, damage });
  },
  effectBegan(state, { unit: id, effect }) {
    const unit = unitOf(state, id);
    unit.effects = [...unit.effects.filter(({ kind }) => kind !== effect.kind), effect];
  },
  effectEnded(state, { unit: id, effect }) {
    const unit = unitOf(state, id);
    unit.effects = unit.effects.filter(({ kind }) => kind !== effect);
  },
  stunned(state, { unit }) {
    unitOf(state, unit).stunned = true;
  },
  stunEnded(state, { unit }) {
    unitOf(state, unit).stunned = false;
  },
} satisfies SomeChanges;
