import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../../../engine/core/sides';
import { teamOf } from '../../../../engine/ironsprue/model/lookup';
import { LOAD_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { usePlaybackOf } from '../../../../store/match/hooks';
import { Button } from '../../../../ui/kit/Button';
import { Card } from '../../../../ui/kit/Card';
import { TeamName } from '../../../../ui/kit/TeamName';
import { MatchPage } from '../../../../ui/match/MatchPage';
import { Dice } from '../../../../ui/tray/Die';
import { Portrait } from '../../art/Portrait';
import { ironsprue } from '../../files/game';
import { sideName } from '../../words/names';
import { gameText } from '../../words/progress';
import { swapsText } from '../../words/swaps';
import type { Tray } from '../../words/tray';
import { Scoreboard } from '../Result';
import { MenuCorner } from './MenuCorner';
import styles from './reveal.module.css';

function Team({ scene: { state }, side, tray }: { scene: Scene; side: Side; tray: Tray }): ReactNode {
  const { events } = usePlaybackOf(ironsprue);
  const rolled = tray.rows[side];
  return (
    <Card className={clsx(styles.team, `side-${side}`)}>
      <header className="spread">
        <h1 className="clip">
          <TeamName side={side}>{sideName(state, side)}</TeamName>
        </h1>
        <b>{swapsText(events, side)}</b>
      </header>
      <ul className="plain-list">
        {teamOf(state, side).map(({ id, spec, abilityThrough }) => (
          <li key={id}>
            <Portrait spec={spec} side={side} />
            <h2>{spec.name}</h2>
            <p>
              {spec.pilot.name}:{' '}
              <span className={abilityThrough === null ? 'muted' : 'good'}>
                {spec.pilot.ability.name} {abilityThrough === null ? 'inactive' : 'active'}
              </span>
            </p>
            <small className="muted">
              {Object.values(spec.gear)
                .map(({ item, load }) => `${item.name}${load ? ` (${LOAD_NAMES[load.kind]})` : ''}`)
                .join(', ')}
            </small>
          </li>
        ))}
      </ul>
      {rolled?.kind === 'note' && (
        <p className={clsx(styles.rollOff, 'row')}>
          Roll-off <Dice dice={rolled.dice} />{' '}
          <b>
            {sideName(state, side)} {rolled.outcome}
          </b>
        </p>
      )}
    </Card>
  );
}

/** I1, I2. Both teams at once, and the roll-off that the tray holds. */
export function Reveal({ scene, tray, onDone }: { scene: Scene; tray: Tray; onDone: () => void }): ReactNode {
  const header = (
    <>
      <h1>The teams</h1>
      <h2>{gameText(scene)}</h2>
    </>
  );
  const footer = (
    <>
      <MenuCorner scene={scene} />
      {scene.state.length > 1 && <Scoreboard scene={scene} />}
      <Button primary onClick={({ detail }) => detail < 2 && onDone()}>
        To the table
      </Button>
    </>
  );
  return (
    <MatchPage header={header} footer={footer}>
      <div className={styles.teams} data-testid="teams">
        {SIDES.map((side) => (
          <Team key={side} scene={scene} side={side} tray={tray} />
        ))}
      </div>
    </MatchPage>
  );
}
