import { distance } from '../../../../engine/core/square';
import { deploymentSquares } from '../../../../engine/tandem/flow/deployment';
import type { CommandOf } from '../../../../engine/tandem/model/commands';
import type { DecisionOf } from '../../../../engine/tandem/model/decisions';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';

export function suggestedDeployment(scene: Scene, { side, units }: DecisionOf<'deploy'>): CommandOf<'deploy'> {
  const { beacon, squares: all } = boardIn(scene);
  const middle = beacon[0] ?? all[all.length >> 1] ?? 0;
  const squares = deploymentSquares(scene, side, units.length).sort(
    (a, b) => distance(a, middle) - distance(b, middle),
  );
  return { type: 'deploy', squares: squares.slice(0, units.length) };
}
