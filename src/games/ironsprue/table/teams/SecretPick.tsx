import type { ReactNode } from 'react';
import { opponent, type Side } from '../../../../engine/core/sides';
import { comingMap } from '../../../../engine/ironsprue/flow/match';
import { mapBoard, type Scene } from '../../../../engine/ironsprue/scene';
import { HandOver } from '../../../../ui/match/HandOver';
import { MapThumb } from '../../board/MapThumb';
import { sideName } from '../../words/names';
import { Scoreboard } from '../Result';
import { MenuCorner } from './MenuCorner';
import styles from './secret-pick.module.css';
import { TeamPicker } from './TeamPicker';

/** The team picker, for two people at one screen. */
export function SecretPick({ scene, side }: { scene: Scene; side: Side }): ReactNode {
  const { pack, state } = scene;
  const { map } = mapBoard(pack, comingMap(state));
  const [name, other] = [sideName(state, side), sideName(state, opponent(side))];
  const waiting = (
    <>
      <p className="lead">
        {state.picks[opponent(side)] ? `${other} has picked. ` : ''}
        {name} picks a team in secret, so {other} should look away.
      </p>
      <figure className={styles.map}>
        <MapThumb map={map} />
        <figcaption>
          <b>{map.name}.</b> {map.description}
        </figcaption>
      </figure>
      {state.length > 1 && <Scoreboard scene={scene} />}
    </>
  );
  return (
    <HandOver side={side} name={name} waiting={waiting} menu={<MenuCorner scene={scene} />}>
      <TeamPicker scene={scene} side={side} />
    </HandOver>
  );
}
