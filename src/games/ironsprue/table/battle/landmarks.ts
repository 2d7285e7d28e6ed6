import { distance, type Hex } from '../../../../engine/core/hex';
import { goalHexes, isShielded } from '../../../../engine/ironsprue/battle/areas';
import { exitCount } from '../../../../engine/ironsprue/battle/goals';
import type { Scene } from '../../../../engine/ironsprue/scene';
import type { Landmark } from '../../../../ui/board/landmarks';

const exitHexes = (scene: Scene): Hex[] => (exitCount(scene.state) ? goalHexes(scene) : []);

/** The exit's hex nearest to `home`, and each Deployable Shield. */
export function landmarksOf(scene: Scene, home: Hex): Landmark[] {
  const { out = 0, needed = 0 } = exitCount(scene.state) ?? {};
  const nearest = exitHexes(scene).sort((a, b) => distance(home, a) - distance(home, b));
  const facts = `cover within ${scene.pack.numbers.battle.shieldRadius}`;
  return [
    ...nearest.slice(0, 1).map((cell) => ({ cell, name: 'The exit', facts: `${out} of ${needed} out` })),
    ...(scene.state.battle?.shields ?? []).map((cell) => ({ cell, name: 'Deployable Shield', facts })),
  ];
}

/** What a battle adds to the ground of a hex. */
export const placeNotes = (scene: Scene, hex: Hex): string[] => [
  ...(exitHexes(scene).includes(hex) ? ['exit'] : []),
  ...(isShielded(scene, hex) ? ['a shield’s cover'] : []),
];
