import type { Square } from '../../../../engine/core/square';
import { blowReactions } from '../../../../engine/tandem/flow/answers';
import { deploymentSquares } from '../../../../engine/tandem/flow/deployment';
import type { Decision, DecisionOf } from '../../../../engine/tandem/model/decisions';
import type { Actor } from '../../../../engine/tandem/model/terms';
import { overwatchForecast } from '../../../../engine/tandem/odds/forecast';
import type { Scene } from '../../../../engine/tandem/scene';
import { declarersOf } from '../../../../engine/tandem/turn/order';
import { suggestedDeployment } from '../../bots/veteran/deploy';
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
  const squares = plan.places ?? suggestedDeployment(scene, decision).squares;
  return {
    commands: [{ type: 'deploy', squares }],
    label: 'Deploy',
    unit: plan.placing ?? units[0],
    choices: deploymentSquares(scene, side, units.length),
    placing: squares.map((square, index) => ({ unit: units[index] ?? 0, square })),
  };
}

function draftOverwatchShot(scene: Scene, { unit, seat }: DecisionOf<'overwatch'>): Part | null {
  const forecast = overwatchForecast(scene);
  if (!forecast) return null;
  const { arm, target, at } = forecast.plan;
  const { name, heat } = arm.weapon;
  const costs = heat > 0 ? [{ name, rule: 'T15', heat }] : [];
  const aim = { target, from: arm.from, at };
  return { commands: [{ type: 'takeOverwatchShot' }], label: 'Take the shot', unit, seat, costs, aim, forecast };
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
