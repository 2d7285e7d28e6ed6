import { memo, type ReactNode } from 'react';
import { SIDES } from '../../../../engine/core/sides';
import { distance } from '../../../../engine/core/square';
import { watchedRim } from '../../../../engine/tandem/movement/threats';
import { type Watch, watchesOn } from '../../../../engine/tandem/movement/watch';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { activeUnit, turnIn } from '../../../../engine/tandem/turn/current';
import { armOf } from '../../../../engine/tandem/unit/systems';
import { HatchedRegion, Region } from '../../../../ui/board/Region';
import type { Draft } from '../draft/draft';
import styles from './zones.module.css';

/** T15. The border of the Range, with the squares hatched where a mech that crosses it would be shot at. */
function WatchRange({ scene, watch }: { scene: Scene; watch: Pick<Watch, 'unit' | 'arm'> }): ReactNode {
  const { unit, arm } = watch;
  const within = boardIn(scene).squares.filter((square) => distance(arm.from, square) <= arm.weapon.range);
  return (
    <g className={`side-${unit.side}`} data-testid="watch">
      <HatchedRegion cells={watchedRim(scene, watch)} side={unit.side} className={styles.rim} />
      <Region cells={within} className={styles.watch} />
    </g>
  );
}

/** Every Overwatch that could still fire. */
export const Watches = memo(function Watches({ scene }: { scene: Scene }): ReactNode {
  const movers = SIDES.flatMap((side) => scene.state.units.find((unit) => unit.side === side) ?? []);
  return movers
    .flatMap((mover) => watchesOn(scene, mover))
    .map((watch) => <WatchRange key={`${watch.unit.id} ${watch.seat}`} scene={scene} watch={watch} />);
});

export const PlannedWatch = memo(function PlannedWatch({
  draft: { scene, action, watch },
}: {
  draft: Draft;
}): ReactNode {
  if (action?.type !== 'overwatch') return null;
  const unit = activeUnit(scene);
  const arm = armOf(scene, unit, turnIn(scene).seat, action.weapon);
  return (
    <>
      <Region cells={watch ?? []} className={styles.shots} />
      {arm && <WatchRange scene={scene} watch={{ unit, arm }} />}
    </>
  );
});
