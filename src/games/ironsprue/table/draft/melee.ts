import { throwHexes } from '../../../../engine/ironsprue/melee/grapple';
import { suggestedShare } from '../../../../engine/ironsprue/melee/pool';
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

/** F11. The odds of one of a mech's dice against each part that the foe still has. */
export function oddsByPart(scene: Scene, mech: Mech, die: number): Map<Location, StrikeOdds> {
  const frame = frameOf(scene.state, 'melee');
  const foe = foeIn(scene, frame, mech);
  const parts = LOCATIONS.filter((part) => isWhole(foe, part));
  return new Map(parts.map((part) => [part, strikeOdds(scene, foe, strikeBlow(scene, frame, mech, die, part))]));
}

function suggestedPart(scene: Scene, mech: Mech, die: number): Location {
  const worth = ({ kills, breaks, meanDamage }: StrikeOdds): number => 100 * kills + 10 * breaks + meanDamage;
  return [...oddsByPart(scene, mech, die)].sort(([, a], [, b]) => worth(b) - worth(a))[0]?.[0] ?? 'core';
}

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
    case 'share':
      return draft({ type: 'shareDice', ...(plan.share ?? suggestedShare(scene, mech, foe)) }, 'Keep this share');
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
      const die = present(plan.dice?.[0] ?? attackSuccesses(fighter)[0], 'attack success');
      if (plan.option === GRAPPLE) return draft({ type: 'grapple', die }, 'Grapple');
      const part = plan.part ?? suggestedPart(scene, mech, die);
      return draft({ type: 'strike', die, part }, `Strike the ${PART_NAMES[part]}`);
    }
  }
}
