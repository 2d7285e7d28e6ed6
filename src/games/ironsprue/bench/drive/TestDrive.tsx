import clsx from 'clsx';
import { type ReactNode, useMemo, useState } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { activeMech } from '../../../../engine/ironsprue/model/lookup';
import type { Build } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { useKeys } from '../../../../ui/kit/useKeys';
import { useShift } from '../../../../ui/kit/useShift';
import { walkThrough } from '../../table/draft/walk';
import { clearRoute, setDrive, stageDrive, useDrive, waypointsOf } from './course';
import { CourseBoard } from './CourseBoard';
import { CourseChoices } from './CourseChoices';
import styles from './drive.module.css';
import { Itinerary } from './Itinerary';

/** The table's route preview, for one build alone on a map. */
export function TestDrive({ pack, build }: { pack: Pack; build: Build }): ReactNode {
  const { map, start, legsLost, ability, stops, next } = useDrive();
  const [hover, setHover] = useState<Hex | null>(null);
  const adding = useShift() || next === 'waypoint';
  useKeys({ escape: next === 'end' ? clearRoute : () => setDrive({ next: 'end' }) });

  const scene = useMemo(
    () => stageDrive(pack, build, { map, start, legsLost, ability }),
    [pack, build, map, start, legsLost, ability],
  );
  const waypoints = useMemo(() => waypointsOf(stops, adding), [stops, adding]);
  const planned = useMemo(() => walkThrough(scene, stops), [scene, stops]);
  const pointed = useMemo(
    () =>
      hover === null || next === 'start' || hover === activeMech(scene.state).hex || stops.includes(hover)
        ? undefined
        : walkThrough(scene, [...waypoints, hover]),
    [scene, hover, next, stops, waypoints],
  );

  return (
    <div className={clsx(styles.drive, 'side-0')} data-testid="test-drive">
      <CourseBoard
        scene={scene}
        waypoints={waypoints}
        planned={planned}
        pointed={pointed}
        hover={hover}
        onHover={setHover}
      />
      <aside className={styles.panel} aria-label="Test drive">
        <CourseChoices scene={scene} />
        <Itinerary scene={scene} walk={stops.length > 0 ? planned : pointed} />
      </aside>
    </div>
  );
}
