import { MOST_COLUMNS } from '../../core/square';
import { planAttack } from '../attack/plan';
import { longestReach } from '../attack/targeting';
import { evolve } from '../evolve';
import { battleOf, emptyState } from '../model/state';
import type { Spec } from '../model/terms';
import { freshUnit, type Unit } from '../model/unit';
import type { Weapon } from '../pack/catalogue';
import type { Pack } from '../pack/pack';
import type { Scene } from '../scene';
import { armsOf } from '../unit/systems';
import { type AttackOdds, attackOdds } from './odds';

/** How two mechs stand, alone on a firing range. What a mech's trait does not allow is ignored. */
export interface Stance {
  aiming?: boolean;
  /** The attacker has just moved its whole Move in a straight line. */
  charging?: boolean;
  prone?: boolean;
  /** There is low cover in front of the target, if there is room between the two. */
  inCover?: boolean;
  camouflaged?: boolean;
}

function rangeScene(pack: Pack, spec: Spec, target: Spec, squares: number, stance: Stance): [Scene, Unit] {
  const state = emptyState();
  const map = pack.maps[0]?.id ?? '';
  evolve(state, { type: 'battleBegan', number: 0, map, rounds: 1, tieWinner: 0, firstEnd: 0, goal: null, crates: [] });
  const attacker: Unit = { ...freshUnit(0, 0, spec), status: 'standing', square: 0 };
  attacker.pilot.aiming = attacker.operator.aiming = stance.aiming ?? false;
  state.units = [
    attacker,
    {
      ...freshUnit(1, 1, target),
      status: 'standing',
      square: squares,
      prone: stance.prone ?? false,
      inCover: squares > 1 && (stance.inCover ?? false),
      camouflaged: target.trait === 'camouflage' && (stance.camouflaged ?? false),
    },
  ];
  const battle = battleOf(state);
  const straight = stance.charging ? spec.move : 0;
  battle.turn = { unit: 0, seat: 'pilot', declared: 'slow', acted: null, moved: null, straight };
  battle.ground = { ...battle.ground, covers: [{ order: '', squares: [squares - 1] }] };
  return [{ pack, state }, attacker];
}

export interface WeaponOnRange {
  weapon: Weapon;
  /** At 1 square, at 2, and so on as far as it reaches. */
  odds: AttackOdds[];
}

/** T13. Every weapon of a mech against another at full Metal, planned just as an attack in play is. */
export function oddsByDistance(pack: Pack, spec: Spec, target: Spec, stance: Stance = {}): WeaponOnRange[] {
  const [scene, attacker] = rangeScene(pack, spec, target, 1, stance);
  const arms = (['pilot', 'operator'] as const).flatMap((seat) => armsOf(scene, attacker, seat));
  return arms.map((arm) => ({
    weapon: arm.weapon,
    odds: Array.from({ length: Math.min(longestReach(pack, arm.weapon), MOST_COLUMNS - 1) }, (_, index) => {
      const [staged, from] = rangeScene(pack, spec, target, index + 1, stance);
      return attackOdds(staged, planAttack(staged, from, arm.weapon.seat, arm, { kind: 'mech', unit: 1 }));
    }),
  }));
}
