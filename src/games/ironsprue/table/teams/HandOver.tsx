import { type ReactNode, useState } from 'react';
import { comingMap } from '../../../../engine/ironsprue/flow/match';
import { opponent, type Side } from '../../../../engine/core/sides';
import { mapBoard, type Scene } from '../../../../engine/ironsprue/scene';
import { sideName } from '../../words/names';
import { Scoreboard } from '../Result';
import { Corner } from './Corner';
import { MapThumb } from '../../board/MapThumb';
import { TeamPicker } from './TeamPicker';
import './hand-over.css';

/** Keeps a secret pick behind a screen until its player says that they alone are looking. */
export function HandOver({ scene, side }: { scene: Scene; side: Side }): ReactNode {
  const [alone, setAlone] = useState(false);
  if (alone) return <TeamPicker scene={scene} side={side} />;
  const { pack, state } = scene;
  const { map } = mapBoard(pack, comingMap(state));
  const [name, other] = [sideName(state, side), sideName(state, opponent(side))];
  return (
    <main className={`hand-over side-${side}`}>
      <h1>
        Hand the screen to <span>{name}</span>
      </h1>
      <p className="lead">
        {state.picks[opponent(side)] ? `${other} has picked. ` : ''}
        {name} picks a team in secret, so {other} should look away.
      </p>
      <figure>
        <MapThumb map={map} />
        <figcaption>
          <b>{map.name}.</b> {map.description}
        </figcaption>
      </figure>
      {state.length > 1 && <Scoreboard scene={scene} />}
      <button type="button" className="button primary" onClick={({ detail }) => detail < 2 && setAlone(true)}>
        I am {name}
      </button>
      <Corner scene={scene} />
    </main>
  );
}
