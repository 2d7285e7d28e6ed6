import { memo, type ReactNode } from 'react';
import { footprintOf } from '../../../engine/overcharge/board/footprint';
import { hexOf } from '../../../engine/overcharge/board/survey';
import { GM, SQUAD } from '../../../engine/overcharge/model/state';
import { freshUnit, type Unit } from '../../../engine/overcharge/model/unit';
import type { BattlePlan } from '../../../engine/overcharge/pack/battles';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { overchargeRules } from '../../../engine/overcharge/rules';
import { enemyPilotSpec, enemySpec } from '../../../engine/overcharge/unit/specs';
import { Arrival } from '../../../ui/workshop/maps/Pieces';
import { backToFront, centreOf } from './layout';
import { Token } from './Token';

/** A battle's forces where they arrive. One that comes later is faint, and shows its round. */
export const ForceTokens = memo(function ForceTokens({
  pack,
  battle: { forces },
}: {
  pack: Pack;
  battle: BattlePlan;
}): ReactNode {
  const crews: Unit[] = [];
  const units = forces.flatMap((force, place): Unit | [] => {
    const enemy = indexOf(pack).enemies.get(force.enemy);
    if (!enemy) return [];
    const pilot = force.role === 'enemy' ? enemyPilotSpec(pack, enemy) : null;
    const partner = pilot && crews.push(freshUnit(crews.length, GM, pilot)) - 1;
    const fresh = freshUnit(place, force.role === 'captive' ? SQUAD : GM, enemySpec(pack, enemy));
    const unit: Unit = { ...fresh, status: 'present', hex: hexOf(force), flipped: true, partner };
    return footprintOf(unit).every((hex) => hex >= 0) ? unit : [];
  });
  // A token looks only its pilot up.
  const scene = { pack, state: { ...overchargeRules.empty(), units: crews } };
  const late = new Set(forces.filter(({ round }) => round > 1).map(hexOf));
  return (
    <g aria-hidden>
      {backToFront(units).map((unit) => (
        <g key={unit.id} opacity={(forces[unit.id]?.round ?? 1) > 1 ? 0.55 : undefined}>
          <Token scene={scene} unit={unit} />
        </g>
      ))}
      {Array.from(late, (hex) => (
        <Arrival
          key={hex}
          {...centreOf(hex)}
          rounds={forces.flatMap((force) => (hexOf(force) === hex ? force.round : []))}
        />
      ))}
    </g>
  );
});
