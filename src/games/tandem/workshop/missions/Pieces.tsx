import type { ReactNode } from 'react';
import { GM, PLAYERS } from '../../../../engine/tandem/model/state';
import { freshUnit } from '../../../../engine/tandem/model/unit';
import { indexOf } from '../../../../engine/tandem/pack/lookup';
import { squareOf } from '../../../../engine/tandem/pack/missionFaults';
import type { BattlePlan } from '../../../../engine/tandem/pack/missions';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { enemySpec } from '../../../../engine/tandem/unit/specs';
import { Region } from '../../../../ui/board/Region';
import { squareCentre } from '../../../../ui/board/squareGeometry';
import { Arrival } from '../../../../ui/workshop/maps/Pieces';
import { GroundLayer } from '../../board/GroundLayer';
import { Token } from '../../board/Token';
import styles from './pieces.module.css';

/** A battle's forces and crates where they begin. One that comes later is faint, and shows its round. */
export function Pieces({ pack, battle: { forces, crates } }: { pack: Pack; battle: BattlePlan }): ReactNode {
  const ground = {
    smoke: [],
    fires: [],
    covers: [],
    turrets: [],
    wrecks: [],
    crates: crates.map((crate) => ({ square: squareOf(crate), order: crate.order ?? null })),
  };
  return (
    <>
      <GroundLayer pack={pack} battle={{ ground, marks: [], round: 0 }} />
      <Region cells={forces.filter(({ role }) => role === 'target').map(squareOf)} className={styles.target} />
      {forces.map((force, place) => {
        const [enemy, square] = [indexOf(pack).enemies.get(force.enemy), squareOf(force)];
        if (!enemy) return <Region key={place} cells={[square]} look="blocker" />;
        const unit = freshUnit(place, force.role === 'ally' ? PLAYERS : GM, enemySpec(pack, enemy));
        return (
          <g key={place} opacity={force.round > 1 ? 0.55 : undefined}>
            <Token pack={pack} unit={{ ...unit, status: 'standing', square }} />
          </g>
        );
      })}
      {[...new Set(forces.filter(({ round }) => round > 1).map(squareOf))].map((square) => (
        <Arrival
          key={square}
          {...squareCentre(square)}
          rounds={forces.flatMap((force) => (squareOf(force) === square ? force.round : []))}
        />
      ))}
    </>
  );
}
