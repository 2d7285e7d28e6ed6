import type { Square } from '../../../../engine/core/square';
import { planAttack } from '../../../../engine/tandem/attack/plan';
import { blowReactions } from '../../../../engine/tandem/flow/answers';
import { deploymentSquares, deployOptions } from '../../../../engine/tandem/flow/deployment';
import type { Decision, DecisionOf } from '../../../../engine/tandem/model/decisions';
import type { Actor, Target } from '../../../../engine/tandem/model/terms';
import { nextWatch } from '../../../../engine/tandem/movement/watch';
import { attackOdds } from '../../../../engine/tandem/odds/odds';
import type { Scene } from '../../../../engine/tandem/scene';
import { declarersOf } from '../../../../engine/tandem/turn/order';
import type { Plan } from '../planning';
import type { Draft } from './draft';
import { draftTurn } from './turn';

type Part = Pick<Draft, 'commands' | 'label'> & Partial<Draft>;

export const isSameActor = (a: Partial<Actor> | null | undefined, b: Actor): boolean =>
  a?.unit === b.unit && a.seat === b.seat;

function draftDeclaring({ state }: Scene, { side }: Decision, plan: Plan): Part {
  const declarations = declarersOf(state, side).map((actor) => ({
    ...actor,
    speed: plan.declarations?.find((each) => isSameActor(each, actor))?.speed ?? 'normal',
  }));
  const { unit, seat } = plan.declarer ?? declarations[0] ?? {};
  const speed = plan.declarer?.speed ?? declarations.find((each) => isSameActor({ unit, seat }, each))?.speed;
  return { commands: [{ type: 'declare', declarations }], label: 'Declare', declarations, unit, seat, speed };
}

function draftDeployment(scene: Scene, decision: DecisionOf<'deploy'>, plan: Plan): Part {
  const { side, units } = decision;
  const squares = plan.places ?? deployOptions(scene, decision)[0]?.squares ?? [];
  return {
    commands: [{ type: 'deploy', squares }],
    label: 'Deploy',
    unit: plan.placing ?? units[0],
    choices: deploymentSquares(scene, side, units.length),
    placing: squares.map((square, index) => ({ unit: units[index] ?? 0, square })),
  };
}

export function draftOverwatchShot(scene: Scene, { mover }: DecisionOf<'overwatch'>): Part | null {
  const watch = nextWatch(scene);
  if (!watch) return null;
  const { unit, seat, arm } = watch;
  const { name, heat } = arm.weapon;
  const target: Target = { kind: 'mech', unit: mover };
  const plan = planAttack(scene, unit, seat, arm, target);
  return {
    commands: [{ type: 'takeOverwatchShot' }],
    label: 'Take the shot',
    unit: unit.id,
    seat,
    costs: heat > 0 ? [{ name, rule: 'T15', heat }] : [],
    aim: { target, from: arm.from, at: plan.at },
    forecast: { plan, odds: attackOdds(scene, plan) },
  };
}

/** Emergency Repair is offered only against a killing blow, and comes last, so the last is the one suggested. */
function draftReaction(scene: Scene, { unit }: DecisionOf<'blow'>, plan: Plan): Part | null {
  const reactions = blowReactions(scene);
  const reaction = reactions.find(({ module }) => module.id === plan.module) ?? reactions.at(-1);
  if (!reaction) return null;
  const { module, heat } = reaction;
  const costs = heat > 0 ? [{ name: module.name, rule: 'T8', heat }] : [];
  return {
    commands: [{ type: 'react', module: module.id }],
    label: `Use ${module.name}`,
    unit,
    seat: 'operator',
    costs,
  };
}

function partOf(scene: Scene, decision: Decision, plan: Plan, hover: Square | null): Part | null {
  switch (decision.kind) {
    case 'turn':
      return draftTurn(scene, plan, hover);
    case 'declare':
      return draftDeclaring(scene, decision, plan);
    case 'deploy':
      return draftDeployment(scene, decision, plan);
    case 'overwatch':
      return draftOverwatchShot(scene, decision);
    case 'blow':
      return draftReaction(scene, decision, plan);
    default:
      return null;
  }
}

/** Null for a decision that is made between battles. */
export function draftOf(scene: Scene, decision: Decision, plan: Plan, hover: Square | null): Draft | null {
  const part = partOf(scene, decision, plan, hover);
  return part && { scene, refusal: null, costs: [], ...part };
}
