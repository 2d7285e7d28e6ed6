import { distance, HEX_COUNT } from '../../../../engine/core/hex';
import { holderOf } from '../../../../engine/overcharge/actions/interact';
import { rodeoChance } from '../../../../engine/overcharge/actions/onFoot';
import type { Action } from '../../../../engine/overcharge/model/commands';
import { battleOf, characterOf, GM, SQUAD } from '../../../../engine/overcharge/model/state';
import { isEmpty, isMech } from '../../../../engine/overcharge/model/unit';
import { bestOf } from '../../../../sim/choose';
import { gapOf, hexPost, type Post } from './geometry';
import { type Figure, mightToCome, type Outlook, turnsLeft } from './outlook';
import { WEIGHTS } from './weights';
import { heatWorth } from './worth';

/** Something on the map that is worth going to. */
export interface Errand {
  post: Post;
  /** What is done there, from its hex or the next, and its AP. Null for a place to guard. */
  action: Action | null;
  ap: number;
  worth: number;
  /** How much of that goes with each round of delay. */
  decay: number;
  onFoot: boolean;
}

/** The rounds that the squad keeps in hand for a goal that could wait. */
const SPARE_ROUNDS = 3;

/** One step of the battle's goal. While there is time to do it later, it is not worth a dash into the enemy's guns. */
export function stepWorth({ scene }: Outlook): number {
  const { goal, round, rounds } = battleOf(scene.state);
  const late = goal?.kind === 'hold' ? 1 : Math.min(1, round / Math.max(1, rounds - SPARE_ROUNDS));
  return (WEIGHTS.goal * Math.max(WEIGHTS.patience, late * late)) / (goal?.count ?? 1);
}

export const rescueWorth = (outlook: Outlook, { unit, life }: Figure): number =>
  unit.captive ? Math.max(life, stepWorth(outlook) / 2) : 0.8 * life;

/** Whether an enemy who has yet to act could take a terminal back before it scores. */
const isContested = (outlook: Outlook, post: Post, onFoot: boolean): boolean =>
  outlook.foes.some(
    (foe) =>
      foe.isActive &&
      !(onFoot && isMech(foe.unit)) &&
      turnsLeft(outlook, foe) > outlook.roundsLeft &&
      gapOf(foe, post) <= 1 + 2 * foe.kit.speed,
  );

function terminalErrand(
  outlook: Outlook,
  thing: number,
  post: Post,
  onFoot: boolean,
): Pick<Errand, 'worth' | 'decay'> | null {
  const { scene, me, roundsLeft } = outlook;
  const holder = holderOf(scene, thing);
  const { goal } = battleOf(scene.state);
  if (holder === me.unit.side || (goal && (goal.kind !== 'hold' || (me.unit.side === GM && holder === null))))
    return null;
  const each = goal
    ? Math.min(stepWorth(outlook), 3 * WEIGHTS.point)
    : WEIGHTS.point * scene.pack.numbers.duel.terminalPoints * (holder === null ? 1 : 2);
  const kept = onFoot ? WEIGHTS.keptIndoors : goal ? 2 * WEIGHTS.keptInOpen : WEIGHTS.keptInOpen;
  const share = isContested(outlook, post, onFoot) ? WEIGHTS.contested : 1;
  return { worth: share * each * (1 + kept * roundsLeft), decay: share * each * kept };
}

function thingErrands(outlook: Outlook): Errand[] {
  const { scene, site, me } = outlook;
  const { goal, ground } = battleOf(scene.state);
  const isSquad = goal !== null && me.unit.side === SQUAD;
  const errands: Errand[] = [];
  site.board.things.forEach(({ kind, hex, ap, onFoot }, thing) => {
    if (kind === 'door' || ground.gone.includes(thing)) return;
    const post = hexPost(site, hex);
    const worth = !isSquad ? 0 : kind === 'cargo' ? WEIGHTS.cargo : goal.kind === 'sabotage' ? stepWorth(outlook) : 0;
    const prize = kind === 'terminal' ? terminalErrand(outlook, thing, post, onFoot) : { worth, decay: 0 };
    if (prize?.worth)
      errands.push({ post, action: { type: 'interact', thing }, ap, onFoot, worth: prize.worth, decay: prize.decay });
  });
  return errands;
}

/** The GM stands by what the squad has come for. */
function guardErrands({ scene, site, foes }: Outlook): Errand[] {
  const { goal, ground } = battleOf(scene.state);
  const { things, exits } = site.board;
  const wanted = goal?.kind === 'hold' ? 'terminal' : goal?.kind === 'sabotage' ? 'works' : null;
  const hexes = wanted
    ? things.filter(({ kind }, thing) => kind === wanted && !ground.gone.includes(thing)).map(({ hex }) => hex)
    : exits;
  const next = bestOf(hexes, (hex) => -Math.min(HEX_COUNT, ...foes.map((foe) => distance(foe.hex, hex))));
  return next === undefined
    ? []
    : [{ post: hexPost(site, next), action: null, ap: 0, worth: WEIGHTS.point, decay: 0, onFoot: false }];
}

/** What a side gains by a pilot's getting into a mech. */
function mountWorth({ scene, me, roundsLeft }: Outlook, { unit, kit }: Figure): number {
  const scores = scene.state.mode === 'duel' && !unit.claimed && unit.owner !== me.unit.side;
  const points = scores ? scene.pack.numbers.duel.mechPoints * WEIGHTS.point : 0;
  return points + WEIGHTS.pilot + mightToCome(kit, roundsLeft) * (unit.side === me.unit.side ? 1 : 1.5);
}

/** O31. The better of entering and gutting, less the likelier end of the rider. */
function rodeoErrand(outlook: Outlook, rider: Figure, mech: Figure): Errand {
  const { scene } = outlook;
  const wins = rodeoChance(scene, rider.unit, 'won');
  const gut = heatWorth(outlook, mech, scene.pack.numbers.rodeo.heat);
  const enter = mech.unit.partner === null ? 0 : mountWorth(outlook, mech) + mech.life / 2;
  const action = { type: 'rodeo', unit: mech.unit.id, intent: enter > gut ? 'enter' : 'gut' } as const;
  const worth = wins * Math.max(enter, gut) - (1 - wins) * rider.life;
  return { post: mech, action, ap: scene.pack.numbers.costs.rodeo, worth, decay: 0, onFoot: true };
}

function peopleErrands(outlook: Outlook): Errand[] {
  const { scene, me, friends, foes } = outlook;
  const { costs } = scene.pack.numbers;
  const errands: Errand[] = [];
  for (const post of [...friends, ...foes]) {
    const { unit, kit } = post;
    if (unit.downed) {
      const action = { type: 'helpUp', unit: unit.id } as const;
      errands.push({ post, action, ap: costs.helpUp, worth: rescueWorth(outlook, post), decay: 0, onFoot: true });
    } else if (isMech(me.unit) || !isMech(unit) || unit.altitude > 0) continue;
    else if (isEmpty(unit) && unit.heat <= kit.heatCap) {
      const action = { type: 'mount', unit: unit.id } as const;
      errands.push({ post, action, ap: costs.mount, worth: mountWorth(outlook, post), decay: 0, onFoot: true });
    } else if (unit.side !== me.unit.side && !isEmpty(unit)) errands.push(rodeoErrand(outlook, me, post));
  }
  return errands.filter(({ worth }) => worth > 0);
}

/** All that the side could gain by going somewhere. A captive only runs. */
export function errandsOf(outlook: Outlook): Errand[] {
  const { scene, me } = outlook;
  if (me.unit.captive) return [];
  const isGm = scene.state.mode === 'sortie' && me.unit.side === GM;
  return [...thingErrands(outlook), ...peopleErrands(outlook), ...(isGm ? guardErrands(outlook) : [])];
}

/** Whether the goal is for this unit to leave by an exit. */
export function mustLeave({ scene, me, site }: Outlook): boolean {
  const { goal } = battleOf(scene.state);
  if (me.unit.side !== SQUAD || site.board.exits.length === 0) return false;
  const character = characterOf(scene.state, me.unit);
  return goal?.kind === (character?.captive ? 'rescue' : 'escape');
}
