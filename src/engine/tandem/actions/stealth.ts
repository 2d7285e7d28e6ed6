import { refuse } from '../../core/refusal';
import { distance } from '../../core/square';
import { enemiesOf } from '../attack/targeting';
import { coverBeside } from '../board/ground';
import { unitOf } from '../model/state';
import { isStanding } from '../model/unit';
import { emit } from '../scene';
import { makeCheck } from '../unit/checks';
import { spendHeat } from '../unit/heat';
import { statOf } from '../unit/systems';
import { unveil } from '../unit/veil';
import { type ActionRules, plainOffer } from './types';

export const STEALTH_ACTIONS: ActionRules<'takeCover' | 'camouflage' | 'hide' | 'scan'> = {
  takeCover: {
    rule: 'T17',
    offers: (_, __, seat) => plainOffer(seat === 'pilot', 'swift'),
    aims: () => [{ type: 'takeCover' }],
    refusal(scene, unit) {
      if (unit.inCover) return refuse('inCover', 'T17', 'The mech has already taken cover.');
      return unit.jumping !== null || coverBeside(scene, unit.square).length === 0
        ? refuse('noCover', 'T17', 'The mech must stand next to a wall, low cover or Movable Cover.')
        : null;
    },
    perform: (play, unit) => emit(play, { type: 'coverTaken', unit: unit.id }),
  },
  camouflage: {
    rule: 'T22',
    offers: ({ pack }, unit) => plainOffer(unit.spec.trait === 'camouflage', 'swift', pack.numbers.camouflage.heat),
    aims: () => [{ type: 'camouflage' }],
    refusal: (_, unit) => (unit.camouflaged ? refuse('camouflaged', 'T22', 'The mech is already camouflaged.') : null),
    perform(play, unit) {
      spendHeat(play, unit, play.pack.numbers.camouflage.heat, 'camouflage');
      emit(play, { type: 'camouflaged', unit: unit.id });
    },
  },
  hide: {
    rule: 'T22',
    offers: (_, unit, seat) => plainOffer(seat === 'pilot' && unit.spec.trait === 'camouflage', 'swift'),
    aims: () => [{ type: 'hide' }],
    refusal(_, unit) {
      if (!unit.camouflaged) return refuse('notCamouflaged', 'T22', 'Only a camouflaged mech can hide.');
      return unit.hidden ? refuse('hidden', 'T22', 'The mech is already hidden.') : null;
    },
    perform(play, unit, seat) {
      if (makeCheck(play, unit, seat, 'hide', null).passed) emit(play, { type: 'hid', unit: unit.id });
    },
  },
  scan: {
    rule: 'T18',
    offers: (_, __, seat) => plainOffer(seat === 'operator', 'swift'),
    aims: (scene, unit) => enemiesOf(scene, unit).map(({ id }) => ({ type: 'scan', unit: id })),
    refusal({ pack, state }, unit, _, action) {
      const other = state.units[action.unit];
      const { range } = pack.numbers.scan;
      if (!other || !isStanding(other) || other.side === unit.side)
        return refuse('noTarget', 'T18', 'Only an enemy on the board can be Scanned.');
      if (distance(unit.square, other.square) > range)
        return refuse('outOfRange', 'T18', `A Scan reaches ${range} squares.`);
      return other.scannedBy.includes(unit.id) && !other.hidden && !other.veil.secret
        ? refuse('scanned', 'T18', 'This crew has already learnt all that a Scan can tell of it.')
        : null;
    },
    /** A secret is shown by a Scan that passes well, or by any Scan of an enemy whose stat block is already known. */
    perform(play, unit, seat, action) {
      const other = unitOf(play.state, action.unit);
      const { passed, face } = makeCheck(play, unit, seat, 'scan', other.id);
      if (!passed) return;
      const isShallow = other.veil.block && statOf(unit, seat) - face < play.pack.numbers.scan.secretMargin;
      emit(play, { type: 'scanned', unit: other.id, by: unit.id });
      unveil(play, other, { block: false, secret: other.veil.secret && other.spec.secret !== null && isShallow });
      if (other.hidden) emit(play, { type: 'exposed', unit: other.id, camouflage: 'kept' });
    },
  },
};
