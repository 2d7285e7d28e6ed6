import { capitalise } from '../../../engine/core/text';
import type { Hazard } from '../../../engine/overcharge/board/mapSchema';
import type { TargetOdds } from '../../../engine/overcharge/odds/odds';
import { boardIn, type Scene } from '../../../engine/overcharge/scene';
import { hexes, percent } from '../../../saves/words';
import { hexName } from './names';

/** The hazards that a hit may put its target in. */
export const hazardsMet = (scene: Scene, { hazardHexes }: TargetOdds): Hazard[] => [
  ...new Set(hazardHexes.flatMap((hex) => boardIn(scene).hazards[hex] ?? [])),
];

/** What is certain needs no odds. */
const sentence = (chance: number, what: string): string =>
  percent(chance) === percent(1) ? `${capitalise(what)}.` : `${percent(chance)} ${what}.`;

/** O10, O11, O16. Where a hit may leave its target. Empty if it leaves it where it is. */
export function aftermathText(scene: Scene, odds: TargetOdds): string {
  const { knocks, fall, hazard } = odds;
  const hurt = fall.damage > 0 ? `for ${fall.damage} damage` : 'unhurt';
  const hazards = hazardsMet(scene, odds).map(
    ({ name, severity, check }) =>
      `${name}, for ${scene.pack.numbers.hazards[severity]} damage${check ? ' unless a check is passed' : ''}`,
  );
  return [
    ...knocks.map(({ route, chance }) =>
      sentence(chance, `knocked back ${hexes(route.length)}, to ${hexName(route.at(-1) ?? 0)}`),
    ),
    fall.chance > 0 && sentence(fall.chance, `falls ${hexes(fall.hexes)}, ${hurt}`),
    hazard > 0 && sentence(hazard, `lands in ${hazards.join(', or ')}`),
  ]
    .filter(Boolean)
    .join(' ');
}
