import { previewRoll, previewRound, type RollPreview } from '../../../../engine/campaign/checks/preview';
import { fullHp } from '../../../../engine/campaign/company/stats';
import { heldOf, pilotOf } from '../../../../engine/campaign/model/lookup';
import type { OpenCheck } from '../../../../engine/campaign/model/state';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import type { Scene } from '../../../../engine/campaign/scene';
import type { Odds } from '../../../../engine/campaign/types';
import { present } from '../../../../engine/core/inconsistency';

/** Who rolls, who helps, and the key of a reserve to spend. A challenge reads only the last. */
export interface Choice {
  pilot: PilotId;
  helpers: PilotId[];
  reserve?: number;
}

export interface Forecast {
  rolls: RollPreview[];
  odds: Odds;
  /** Of winning a challenge's next round. */
  chance?: number;
}

export function forecastOf(scene: Scene, check: OpenCheck, { pilot, helpers, reserve: key }: Choice): Forecast {
  const reserve = key === undefined ? undefined : heldOf(scene.state, key);
  if (check.terms.kind !== 'single') return previewRound(scene, check, reserve);
  const roll = previewRoll(scene, check.terms, pilot, { helpers, reserve });
  return { rolls: [roll], odds: roll.odds };
}

/**
 * The likeliest pilot, helped by the fittest of the others, since a second helper adds nothing (N3). One at half HP or
 * less is not put forward to share harm.
 */
export function usualChoice(scene: Scene, { terms, among }: OpenCheck): Choice {
  const hp = (pilot: PilotId): number => pilotOf(scene.state, pilot).hp;
  const fittest = among.toSorted((a, b) => hp(b) - hp(a));
  const hurtsHelpers = terms.consequence.effects.some((effect) => effect.kind === 'harm' && effect.who === 'involved');
  const willing = fittest.filter((pilot) => !hurtsHelpers || 2 * hp(pilot) > fullHp(scene.pack, scene.state.level));
  const helpersOf = (pilot: PilotId): PilotId[] => willing.filter((other) => other !== pilot).slice(0, 1);
  // Help is worth less to one who has Accuracy already, so they are compared with it, where all of them would have it.
  const chance = (pilot: PilotId): number =>
    previewRoll(scene, terms, pilot, { helpers: willing.length > 1 ? helpersOf(pilot) : [] }).odds.success;
  const pilot = present(fittest.toSorted((a, b) => chance(b) - chance(a))[0], 'pilot to roll');
  return { pilot, helpers: helpersOf(pilot) };
}

/** A helper who is made to roll changes places with the one who was to. */
export const withRoller = (choice: Choice, pilot: PilotId): Choice => ({
  ...choice,
  pilot,
  helpers: choice.helpers.map((helper) => (helper === pilot ? choice.pilot : helper)),
});
