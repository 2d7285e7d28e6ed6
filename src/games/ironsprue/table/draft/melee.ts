import { throwHexes } from '../../../../engine/ironsprue/melee/grapple';
import { bonusDice, suggestedShare } from '../../../../engine/ironsprue/melee/pool';
import { attackSuccesses, foeIn, strikeBlow, suggestedParry } from '../../../../engine/ironsprue/melee/strike';
import { isWhole } from '../../../../engine/ironsprue/mech/stats';
import type { Command } from '../../../../engine/ironsprue/model/commands';
import type { DecisionOf } from '../../../../engine/ironsprue/model/decisions';
import { fighterOf, frameOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import { present } from '../../../../engine/core/inconsistency';
import { PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { type StrikeOdds, strikeOdds } from '../../../../engine/ironsprue/odds/melee';
import { type Location, LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { refusalOf } from '../../../../engine/ironsprue/perform';
import type { Plan } from '../planning';
import type { Draft } from './draft';

/** The plan's `option` for a Grapple in place of a strike. */
export const GRAPPLE = 1;

interface Strike {
  die: number;
  part: Location;
  odds: StrikeOdds;
}

const worth = ({ odds }: Strike): number => 100 * odds.kills + 10 * odds.breaks + odds.meanDamage;
const best = (strikes: Strike[], sign = 1): Strike =>
  present(strikes.sort((a, b) => sign * (worth(b) - worth(a)))[0], 'attack success');

function strikesAt(scene: Scene, mech: Mech, part: Location, picked?: number): Strike[] {
  const frame = frameOf(scene.state, 'melee');
  return (picked === undefined ? attackSuccesses(fighterOf(frame, mech.id)) : [picked]).map((die) => ({
    die,
    part,
    odds: strikeOdds(scene, foeIn(scene, frame, mech), strikeBlow(scene, frame, mech, die, part)),
  }));
}

/** F11. A mech's strike at a part: with the die that was picked, or else with the one that would do most there. */
export const strikeAt = (scene: Scene, mech: Mech, part: Location, picked?: number): Strike =>
  best(strikesAt(scene, mech, part, picked));

type MeleeDecision = DecisionOf<'share' | 'strike' | 'parry' | 'hold'>;

export function draftMelee(scene: Scene, decision: MeleeDecision, plan: Plan): Draft {
  const frame = frameOf(scene.state, 'melee');
  const mech = mechOf(scene.state, decision.mech);
  const foe = foeIn(scene, frame, mech);
  const fighter = fighterOf(frame, mech.id);
  const draft = (command: Command, label: string, more: Partial<Draft> = {}): Draft => ({
    commands: [command],
    label,
    refusal: refusalOf(scene, command),
    scene,
    mech: mech.id,
    target: foe.id,
    ...more,
  });
  switch (decision.kind) {
    case 'share': {
      const leftHand = plan.option ?? suggestedShare(scene, mech, foe).leftHand;
      return draft(
        { type: 'shareDice', rightHand: bonusDice(scene, mech, foe) - leftHand, leftHand },
        'Keep this share',
      );
    }
    case 'parry':
      return draft({ type: 'parry', dice: plan.dice ?? suggestedParry(fighter, decision.cost) }, 'Parry', {
        target: mech.id,
      });
    case 'hold': {
      const { hex } = plan;
      const choices = throwHexes(scene, mech);
      return hex === undefined
        ? draft({ type: 'push' }, 'Push', { choices })
        : draft({ type: 'throw', hex }, 'Throw', { choices, hex });
    }
    case 'strike': {
      const [picked] = plan.dice ?? [];
      // Any die will do for a Grapple, so it takes the weakest.
      if (plan.option === GRAPPLE)
        return draft({ type: 'grapple', die: best(strikesAt(scene, mech, 'core', picked), -1).die }, 'Grapple');
      const parts = plan.part ? [plan.part] : LOCATIONS.filter((part) => isWhole(foe, part));
      const { die, part } = best(parts.map((each) => strikeAt(scene, mech, each, picked)));
      return draft({ type: 'strike', die, part }, `Strike the ${PART_NAMES[part]}`);
    }
  }
}
