import { type Site, siteIn } from '../../../../engine/overcharge/board/site';
import { battleOf, characterOf, SQUAD, unitOf } from '../../../../engine/overcharge/model/state';
import { isEmpty, isMech, isPresent, type Unit } from '../../../../engine/overcharge/model/unit';
import type { Scene } from '../../../../engine/overcharge/scene';
import { takesTurns } from '../../../../engine/overcharge/turn/order';
import { canEngage } from '../../../../engine/overcharge/unit/engagement';
import { type Post, postOf } from './geometry';
import { type Kit, kitOf } from './kit';
import { WEIGHTS } from './weights';

/** A unit on the board, as `veteran` sizes it up. */
export interface Figure extends Post {
  unit: Unit;
  kit: Kit;
  /** What its side would lose with it. */
  life: number;
  /** It takes turns, and so can attack. */
  isActive: boolean;
}

/** All that one decision is weighed against. */
export interface Outlook {
  scene: Scene;
  site: Site;
  me: Figure;
  /** With `me`. */
  friends: Figure[];
  /** Without the Downed, whom it leaves alone. */
  foes: Figure[];
  /** After this one. */
  roundsLeft: number;
}

/** What the mech's own attacks would come to in the rounds that count. */
export const mightToCome = (kit: Kit, roundsLeft: number): number =>
  WEIGHTS.might * kit.might * Math.min(roundsLeft + 0.5, WEIGHTS.horizon);

function pilotLife({ state }: Scene, pilot: Unit, roundsLeft: number): number {
  if (pilot.captive) return WEIGHTS.vital;
  if (state.mode === 'sortie' && pilot.side === SQUAD) return WEIGHTS.crew;
  const others = state.units.filter((unit) => unit.side === pilot.side && unit !== pilot && takesTurns(unit)).length;
  // The fewer that are left, the nearer a side is to losing a duel outright.
  const rout = state.mode === 'duel' ? WEIGHTS.vital / (1 + others * others * 2) : 0;
  const hasMech = state.members.some(({ pilot: id, mech }) => {
    const unit = unitOf(state, mech);
    return id === pilot.id && isPresent(unit) && isEmpty(unit);
  });
  return rout + (hasMech ? WEIGHTS.crew : WEIGHTS.pilot) * Math.min(1, (roundsLeft + 0.5) / WEIGHTS.horizon);
}

function mechLife({ pack, state }: Scene, mech: Unit, kit: Kit, roundsLeft: number): number {
  const points = mech.claimed ? 0 : pack.numbers.duel.mechPoints * WEIGHTS.point;
  const itself = state.mode === 'duel' ? points : mech.spec.hp / 2;
  return itself + mightToCome(kit, roundsLeft) * (isEmpty(mech) ? 0.6 : 1);
}

function figureOf(scene: Scene, site: Site, unit: Unit, roundsLeft: number): Figure {
  const kit = kitOf(scene, unit);
  const { shape, hex, altitude, height } = postOf(site, unit, unit.hex, unit.altitude);
  const life = isMech(unit) ? mechLife(scene, unit, kit, roundsLeft) : pilotLife(scene, unit, roundsLeft);
  return { unit, shape, hex, altitude, height, kit, life, isActive: canEngage(unit) };
}

export function outlookOf(scene: Scene, body: Unit): Outlook {
  const { round, rounds } = battleOf(scene.state);
  const [site, roundsLeft] = [siteIn(scene), rounds - round];
  const me = figureOf(scene, site, body, roundsLeft);
  const [friends, foes]: [Figure[], Figure[]] = [[], []];
  for (const unit of scene.state.units) {
    if (!isPresent(unit)) continue;
    if (unit.side === body.side) friends.push(unit === body ? me : figureOf(scene, site, unit, roundsLeft));
    else if (!unit.downed) foes.push(figureOf(scene, site, unit, roundsLeft));
  }
  return { scene, site, me, friends, foes, roundsLeft };
}

/** What one of a unit's AP is worth when it has something to attack. */
export const apWorth = ({ scene }: Outlook, { kit }: Figure): number =>
  Math.max(1, (0.8 * kit.might) / scene.pack.numbers.turn.ap);

/** The turns that a unit has still to begin in this battle. */
export const turnsLeft = ({ scene, roundsLeft }: Outlook, { unit }: Figure): number =>
  roundsLeft + Number(characterOf(scene.state, unit)?.acted === false);
