import { memo, type ReactNode } from 'react';
import { tableFor } from '../../../../engine/campaign/battle/plan';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import { capitalise } from '../../../../engine/core/text';
import { goalHexes, homeHexes } from '../../../../engine/ironsprue/battle/areas';
import { openingOf } from '../../../../engine/ironsprue/battle/begin';
import type { BattleSetup } from '../../../../engine/ironsprue/battle/setup';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import { boardIn } from '../../../../engine/ironsprue/scene';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { AreaMark } from '../../../ironsprue/board/AreaMark';
import { MapThumb } from '../../../ironsprue/board/MapThumb';
import { goalPhrase } from '../../../ironsprue/words/goals';
import styles from './muster.module.css';

interface FieldProps {
  pack: Pack;
  setup: BattleSetup;
  map: GameMap;
}

/** N19. The map with where each side deploys and what is fought for, and the goal in words. */
export const Field = memo(function Field({ pack, setup, map }: FieldProps): ReactNode {
  const opening = openingOf(tableFor(pack, map), setup, map.id);
  const { kind } = setup.goal;
  const [goal, enemy] = [goalHexes(opening), homeHexes(opening, 1)];
  // An exit behind the enemy lies where their name would be written.
  const isCrowded = goal.some((hex) => enemy.includes(hex));
  return (
    <figure className={styles.field}>
      <div className="daylight">
        <MapThumb map={map}>
          <AreaMark side={0} hexes={homeHexes(opening, 0)} label="You" />
          <AreaMark side={1} hexes={enemy} label={isCrowded ? undefined : 'Enemy'} />
          {kind === 'score' ? (
            <AreaMark hexes={boardIn(opening).zones.flat()} />
          ) : (
            <AreaMark hexes={goal} label={kind === 'hold' ? 'Hold' : 'Exit'} />
          )}
        </MapThumb>
      </div>
      <figcaption>
        <h3>{map.name}</h3>
        <p>
          {capitalise(goalPhrase(opening.state))}. <RuleLink rule="N19" />
        </p>
      </figcaption>
    </figure>
  );
});
