import { distance, type Hex } from '../../../../engine/core/hex';
import { goalHexes, isShielded } from '../../../../engine/ironsprue/battle/areas';
import { exitCount } from '../../../../engine/ironsprue/battle/goals';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import type { Landmark } from '../../../../ui/board/landmarks';
import { zonesInPlay } from '../../words/places';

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

/** D3. The zones that count for no goal, as long as some mech's Ability or Back works only in a zone. */
export function idleZones(scene: Scene): Hex[] {
  const matter = scene.state.mechs.some(({ spec: { pilot, parts } }) =>
    [pilot.ability, parts.back.support].some((ability) => ability?.when.kind === 'inZone'),
  );
  return matter ? boardIn(scene).zones.flatMap((hexes, zone) => (zonesInPlay(scene).includes(zone) ? [] : hexes)) : [];
}

/** What a battle adds to the ground of a hex. */
export const placeNotes = (scene: Scene, hex: Hex): string[] => [
  ...(exitHexes(scene).includes(hex) ? ['exit'] : []),
  ...(idleZones(scene).includes(hex) ? ['a zone, for Abilities only'] : []),
  ...(isShielded(scene, hex) ? ['a shield’s cover'] : []),
];
