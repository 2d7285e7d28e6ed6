import type { Ground } from '../model/battle';
import { battleOf, type State, unitOf } from '../model/state';
import { noConditions } from '../model/unit';
import type { SomeChanges } from './types';

function change(state: State, to: (before: Ground) => Partial<Ground>): void {
  const battle = battleOf(state);
  battle.ground = { ...battle.ground, ...to(battle.ground) };
}

export const GROUND_CHANGES = {
  destroyed(state, { unit: id, cause, hexes }) {
    const unit = unitOf(state, id);
    Object.assign(unit, noConditions(), { status: cause === 'meltdown' ? 'lost' : 'destroyed', acted: unit.acted });
    change(state, ({ wrecks }) => ({ wrecks: [...wrecks, { unit: id, hexes }] }));
  },
  doorMoved(state, { thing, open: opened }) {
    change(state, ({ open }) => ({ open: opened ? [...open, thing] : open.filter((each) => each !== thing) }));
  },
  terminalTaken(state, { thing, side }) {
    change(state, ({ terminals }) => ({
      terminals: [...terminals.filter((each) => each.thing !== thing), { thing, side }],
    }));
  },
  worksWrecked(state, { thing }) {
    change(state, ({ gone }) => ({ gone: [...gone, thing] }));
  },
  cargoTaken(state, { thing, pilot }) {
    change(state, ({ gone }) => ({ gone: [...gone, thing] }));
    unitOf(state, pilot).repairs++;
  },
} satisfies SomeChanges;
