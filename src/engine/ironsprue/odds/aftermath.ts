import { distance } from '../../core/hex';
import { abilitiesHeld, supportOf } from '../mech/abilities';
import { isWhole } from '../mech/stats';
import { alliesOf, mechOf } from '../model/lookup';
import type { Mech } from '../model/state';
import type { MechId } from '../model/terms';
import type { Ability } from '../pack/ability';
import type { Location } from '../pack/build';
import type { Scene } from '../scene';
import { type RangedAttack, replanVolley, type Volley, withMechs } from '../shot/plan';
import { netDice } from '../shot/rolls';
import { mechsAtRisk } from './figures';
import type { Body } from './wounds';

/** A mech as a Barrage's first volley has left it. `heat` is what the hits added. */
export interface Harmed extends Body {
  id: MechId;
  heat: number;
}

/** E5. How a Barrage's second volley depends on its first. */
export interface Aftermath {
  /** The mechs whose death, or lost Back, can change a volley at another. */
  involved: MechId[];
  /** Whether Heat from the first volley's hits can change the second. */
  heatMatters: boolean;
  secondVolley: (harmed: readonly Harmed[]) => Volley;
}

const defendsWhenHot = ({ when, effect }: Ability): boolean =>
  when.kind === 'hot' && (effect.kind === 'armor' || effect.kind === 'defenceDice');

/** Null for an attack of one volley. */
export function aftermathOf(scene: Scene, attack: RangedAttack): Aftermath | null {
  const [first, second] = attack.volleys;
  if (!first || !second) return null;
  const attacker = mechOf(scene.state, attack.mech);
  const struck = mechsAtRisk({ volleys: [first] }).map((id) => mechOf(scene.state, id));
  const likesSolitude = (mech: Mech): boolean => abilitiesHeld(scene, mech).some(({ when }) => when.kind === 'alone');
  const scoreMatters = [attacker, ...mechsAtRisk(attack).map((id) => mechOf(scene.state, id))].some((mech) =>
    abilitiesHeld(scene, mech).some(({ when }) => when.kind === 'behind'),
  );
  const isInvolved = (mech: Mech): boolean =>
    scoreMatters ||
    distance(mech.hex, attacker.hex) === 1 ||
    !!supportOf(mech) ||
    alliesOf(scene.state, mech).some(likesSolitude);
  const warmed = { ...attacker, heat: attacker.heat + attack.extraHeat + first.heat };
  const asMech = ({ id, durability, criticals, heat }: Harmed): Mech => {
    const mech = mechOf(scene.state, id);
    const status = durability.core > 0 ? mech.status : 'destroyed';
    return { ...mech, durability, criticals, status, heat: mech.heat + heat };
  };
  const sceneAfter = (harmed: readonly Harmed[]): Scene => {
    const after = withMechs(scene, [warmed, ...harmed.map(asMech)]);
    const kills = harmed.filter(({ durability }) => durability.core <= 0).length;
    after.state.score = [...scene.state.score];
    after.state.score[attacker.side] += kills * scene.pack.numbers.game.killPoints;
    return after;
  };
  return {
    involved: struck.filter(isInvolved).map(({ id }) => id),
    heatMatters: struck.some((mech) => abilitiesHeld(scene, mech).some(defendsWhenHot)),
    secondVolley: (harmed) => replanVolley(sceneAfter(harmed), attack, second),
  };
}

/** What the first volley may do to a mech, and the second volley that would follow. */
export interface Contingency {
  mech: MechId;
  loses: 'anyPart' | 'back' | 'core';
  volley: Volley;
}

/** E5. The losses to the first volley that would change the second volley's dice. */
export function contingencies(scene: Scene, attack: RangedAttack): Contingency[] {
  const aftermath = aftermathOf(scene, attack);
  if (!aftermath) return [];
  const planned = aftermath.secondVolley([]);
  return mechsAtRisk({ volleys: attack.volleys.slice(0, 1) }).flatMap((id) => {
    const mech = mechOf(scene.state, id);
    const limb = (['head', 'rightArm', 'leftArm'] as const).find((part) => isWhole(mech, part));
    const losses: [Contingency['loses'], Location | undefined][] = [
      ['anyPart', limb],
      ['back', 'back'],
      ['core', id === planned.target ? undefined : 'core'],
    ];
    const found: Contingency[] = [];
    for (const [loses, part] of losses) {
      if (!part) continue;
      const durability = { ...mech.durability, [part]: 0 };
      const volley = aftermath.secondVolley([{ id, durability, criticals: mech.criticals, heat: 0 }]);
      const known = [planned, ...found.map((each) => each.volley)].map(({ conditions }) => netDice(conditions));
      if (!known.includes(netDice(volley.conditions))) found.push({ mech: id, loses, volley });
    }
    return found;
  });
}
