import { hasGm } from '../model/lookup';
import type { OpenCheck } from '../model/state';
import type { Called, Held, Modifier, PilotId } from '../model/terms';
import type { Check } from '../operation/check';
import type { Cost } from '../operation/effects';
import type { ReserveEffect } from '../pack/catalogue';
import type { Stakes } from '../pack/terms';
import { heldNow } from '../reserves/held';
import type { Scene } from '../scene';
import { approachIn } from '../story/places';
import type { Odds } from '../types';
import { type Help, modifiersFor, totalsOf } from './modifiers';
import { challengeOdds, checkOdds, roundChance } from './odds';

export interface RollPreview {
  pilot: PilotId;
  modifiers: Modifier[];
  bonus: number;
  /** Accuracy less Difficulty. */
  dice: number;
  stakes: Stakes;
  odds: Odds;
}

function previewOf({ pack }: Scene, pilot: PilotId, modifiers: Modifier[], stakes: Stakes): RollPreview {
  const { bonus, dice } = totalsOf(modifiers);
  return { pilot, modifiers, bonus, dice, stakes, odds: checkOdds(pack.numbers.check, bonus, dice, stakes) };
}

export const previewRoll = (scene: Scene, terms: Check, pilot: PilotId, help?: Help): RollPreview =>
  previewOf(scene, pilot, modifiersFor(scene, terms, pilot, help), terms.stakes);

const RATTLED: Cost = {
  text: 'It shakes everyone who had a hand in it.',
  effects: [{ kind: 'rattle', who: 'involved' }],
};

/** N6. */
export const worseOf = ({ worse }: Check): Cost => worse ?? RATTLED;

/** N6. The same roll again at higher stakes, or null if the last roll cannot be pushed. */
export function previewPush(scene: Scene): RollPreview | null {
  const { check } = scene.state;
  if (!check?.attempt || check.attempt.roll.success) return null;
  const { roll, stakes } = check.attempt;
  if (stakes === 'normal') return previewOf(scene, roll.pilot, roll.modifiers, 'risky');
  const hasLeave = check.terms.heroicPush || hasGm(scene.state);
  return stakes === 'risky' && hasLeave ? previewOf(scene, roll.pilot, roll.modifiers, 'heroic') : null;
}

export interface Tally {
  /** How many rounds there are at most, and how many of them win it. */
  rounds: number;
  needed: number;
  won: number;
  lost: number;
}

/** N8. */
export function tallyOf({ terms, rounds: rolled }: Pick<OpenCheck, 'terms' | 'rounds'>): Tally {
  const rounds = terms.kind === 'extended' ? terms.rounds.length : 1;
  const won = rolled.filter((round) => round.won).length;
  return { rounds, needed: Math.ceil(rounds / 2), won, lost: rolled.length - won };
}

export interface RoundPreview {
  rolls: RollPreview[];
  /** Of winning this round. */
  chance: number;
  /** Of the whole challenge, if no more reserves are spent. */
  odds: Odds;
}

/** N8. A challenge's next round. A reserve gives each of its rolls Accuracy. */
export function previewRound(
  scene: Scene,
  check: Pick<OpenCheck, 'terms' | 'among' | 'rounds'>,
  reserve?: Held,
): RoundPreview {
  const { terms, among } = check;
  const { rounds, needed, won, lost } = tallyOf(check);
  const rolls = among.map((pilot) => previewRoll(scene, terms, pilot, { reserve }));
  const later = among.map((pilot) => {
    const steady = modifiersFor(scene, terms, pilot).filter(({ source }) => source !== 'rattled');
    return previewOf(scene, pilot, steady, terms.stakes).odds;
  });
  const next = rolls.map(({ odds }) => odds);
  const toCome = [next, ...Array.from({ length: rounds - won - lost - 1 }, () => later)];
  const clean = check.rounds.every((round) => round.rolls.every(({ costly }) => !costly));
  return { rolls, chance: roundChance(next), odds: challengeOdds(toCome, needed - won, terms.stakes, clean) };
}

const FOR_THE_STORY: readonly ReserveEffect[] = [
  'resource',
  'spare',
  'safeHarbor',
  'vehicle',
  'environmentalShielding',
];

/** The reserves that the story can spend. Shielding that has gone on slag is not among them (N24). */
export const spendable = ({ state }: Scene): Held[] => heldNow(state).filter(({ assignment }) => !assignment.slag);

/** N22. The reserves that could give a check Accuracy, and those that could spare it. A GM may allow any resource. */
export function reservesFor(scene: Scene, { terms, approach }: Called): { accuracy: Held[]; spare: Held[] } {
  const price = approach === null ? undefined : approachIn(scene, approach)?.spends;
  const unpaid = (scene.state.check?.rounds.length ?? 0) === 0;
  const opening = unpaid ? spendable(scene).find(({ reserve }) => reserve === price) : undefined;
  const held = spendable(scene).filter((each) => each !== opening);
  const among = (ids: readonly string[], { reserve, effect }: Held): boolean =>
    (reserve !== null && ids.includes(reserve)) || (hasGm(scene.state) && FOR_THE_STORY.includes(effect));
  const spares = (each: Held): boolean =>
    among(terms.sparedBy, each) || (each.effect === 'spare' && among(terms.reserves, each));
  return {
    accuracy: held.filter((each) => each.effect !== 'spare' && among(terms.reserves, each)),
    spare: held.filter(spares),
  };
}
