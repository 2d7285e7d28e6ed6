import { sum } from '../../../engine/core/sum';
import { blowChances, shotChance } from '../../../engine/ironsprue/odds/chances';
import { LOCATIONS } from '../../../engine/ironsprue/pack/build';
import type { Volley } from '../../../engine/ironsprue/shot/plan';
import type { ShotRules } from '../../../engine/ironsprue/shot/rolls';

/** A volley's mean damage as if nothing broke: cheap, and good enough to rank choices. Never shown as odds. */
export function roughDamage(volley: Volley, rules: ShotRules): number {
  const faces = volley.part ? [volley.part] : volley.hitTable;
  const perHit = LOCATIONS.map((part) => {
    const share =
      part === 'legs' && volley.wall !== null ? 0 : faces.filter((face) => face === part).length / faces.length;
    const blows = share === 0 ? [] : blowChances(volley.pen, volley.armor[part], volley.damage, false, rules);
    return share * sum(blows.map(({ amount, chance }) => amount * chance));
  });
  return volley.shots * shotChance(volley, volley.evasion) * sum(perHit);
}
