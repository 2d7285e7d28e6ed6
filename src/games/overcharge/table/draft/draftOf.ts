import type { Hex } from '../../../../engine/core/hex';
import { armsFor, planReaction } from '../../../../engine/overcharge/flow/answers';
import { asDeployed, deploymentHexes } from '../../../../engine/overcharge/flow/deployment';
import type { CommandOf } from '../../../../engine/overcharge/model/commands';
import type { Decision, DecisionOf } from '../../../../engine/overcharge/model/decisions';
import { bodyOf, unitOf } from '../../../../engine/overcharge/model/state';
import { hitOdds } from '../../../../engine/overcharge/odds/bare';
import { defenceOf } from '../../../../engine/overcharge/attack/damage';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import { bestOf } from '../../../../sim/choose';
import { suggestDeployment } from '../../bots/suggest';
import { bodyName } from '../../words/names';
import type { Plan } from '../planning';
import type { Draft } from './draft';
import { attackDraft, draftTurn } from './turn';

const plain = (scene: Scene): Pick<Draft, 'scene' | 'after' | 'refusal'> => ({ scene, after: scene, refusal: null });

/** One unit may be put wherever those before it leave room. Those after it make way. */
function draftDeployment(scene: Scene, decision: DecisionOf<'deploy'>, plan: Plan): Draft {
  const hexes = plan.places ?? suggestDeployment(scene, decision).hexes;
  const { placing: unit = decision.units[0] } = plan;
  return {
    ...plain(scene),
    commands: [{ type: 'deploy', hexes }],
    label: 'Deploy',
    unit,
    placing: decision.units.map((id, index) => ({
      ...asDeployed(scene, id),
      hex: hexes[index] ?? -1,
      status: 'present',
    })),
    choices: deploymentHexes(scene, decision, hexes.slice(0, decision.units.indexOf(unit ?? -1))),
  };
}

function draftReaction(scene: Scene, decision: DecisionOf<'reaction'>, plan: Plan): Draft {
  const mover = unitOf(scene.state, decision.mover);
  const knockback = plan.knockback ?? true;
  const all = armsFor(scene, decision).map(({ weapon }): CommandOf<'react'> => ({
    type: 'react',
    weapon: weapon.id,
    knockback,
  }));
  const command =
    all.find(({ weapon }) => weapon === plan.choice?.item) ??
    bestOf(all, (each) => hitOdds(planReaction(scene, decision, each), defenceOf(mover), Infinity).meanDamage);
  const attack = command && planReaction(scene, decision, command);
  return {
    ...plain(scene),
    commands: command ? [command] : [],
    label: `Fight with ${attack?.arm.weapon.name}`,
    unit: decision.unit,
    choice: command && { type: 'fight', item: command.weapon },
    aim: { from: unitOf(scene.state, decision.unit).hex, at: mover.hex, unit: mover.id },
    ...(attack && attackDraft(scene, attack)),
  };
}

/** Null for a decision that is not made at the table. */
export function draftOf(scene: Scene, decision: Decision, plan: Plan, hover: Hex | null): Draft | null {
  const { state } = scene;
  switch (decision.kind) {
    case 'turn':
      return draftTurn(scene, plan, hover);
    case 'reaction':
      return draftReaction(scene, decision, plan);
    case 'deploy':
      return draftDeployment(scene, decision, plan);
    case 'pick': {
      const [unit = -1] = decision.units;
      const label = `Act with ${bodyName(state, unit)}`;
      return {
        ...plain(scene),
        commands: [{ type: 'pick', unit }],
        label,
        unit: bodyOf(state, unitOf(state, unit)).id,
      };
    }
    case 'end': {
      const { end = decision.side } = plan;
      const choices = [...boardIn(scene).ends[end]];
      return { ...plain(scene), commands: [{ type: 'chooseEnd', end }], label: 'Take this end', end, choices };
    }
    case 'repairs':
      return null;
  }
}
