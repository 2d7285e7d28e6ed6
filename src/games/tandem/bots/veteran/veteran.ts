import type { Dice } from '../../../../engine/core/dice';
import { distance } from '../../../../engine/core/square';
import { enemiesOf } from '../../../../engine/tandem/attack/targeting';
import { optionsFor } from '../../../../engine/tandem/flow/options';
import type { Command } from '../../../../engine/tandem/model/commands';
import type { Decision } from '../../../../engine/tandem/model/decisions';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { activeUnit } from '../../../../engine/tandem/turn/current';
import { declarersOf } from '../../../../engine/tandem/turn/order';
import { bestOf } from '../choose';
import { suggestedDeployment, suggestedMuster, suggestedOrders, suggestedRefit } from '../crews';

function turnWorth(scene: Scene, command: Command): number {
  const unit = activeUnit(scene);
  const goals = [...boardIn(scene).beacon, ...enemiesOf(scene, unit).map(({ square }) => square)];
  const gap = (from: number): number => Math.min(99, ...goals.map((goal) => distance(from, goal)));
  if (command.type === 'attack') return command.target.kind === 'mech' ? 50 : -1;
  if (command.type === 'move') return gap(unit.square) - gap(command.route.at(-1) ?? 0) - Number(command.free) - 0.5;
  return command.type === 'endTurn' ? 0 : command.type === 'standUp' ? 1 : -1;
}

export function veteranAnswer(scene: Scene, decision: Decision, dice: Dice): Command {
  const { kind, side } = decision;
  if (kind === 'muster') return suggestedMuster(scene, dice);
  if (kind === 'loadout') return suggestedOrders(scene, side, dice);
  if (kind === 'refit') return suggestedRefit(scene, dice);
  if (kind === 'deploy') return suggestedDeployment(scene, decision);
  if (kind === 'declare')
    return {
      type: 'declare',
      declarations: declarersOf(scene.state, side).map((each) => ({ ...each, speed: 'slow' })),
    };
  return (
    bestOf(optionsFor(scene, decision), (each) => (kind === 'turn' ? turnWorth(scene, each) : 0)) ?? { type: 'pass' }
  );
}
