import clsx from 'clsx';
import type { ReactNode } from 'react';
import { pilotOf } from '../../../../engine/campaign/model/lookup';
import { usePlaybackOf } from '../../../../store/match/hooks';
import { Dice } from '../../../../ui/tray/Die';
import { Portrait } from '../../art/Portrait';
import { campaign } from '../../files/game';
import { isThrow, throwOf } from '../../words/throws';
import { healthOf } from '../health';
import { useStory } from '../story';
import styles from './tray.module.css';

/** The latest dice that are shown. They tumble first, and then what they came to is stamped on them. */
export function Tray(): ReactNode {
  const { scene } = useStory();
  const { events, cursor, settled } = usePlaybackOf(campaign);
  const at = events.findLastIndex((event, place) => place < cursor && isThrow(event));
  const event = events[at];
  if (!event || !isThrow(event)) return null;
  const { hands, verdict, tone } = throwOf(scene.state, event);
  return (
    <section
      key={at}
      className={clsx(styles.tray, hands.length > 1 && styles.many, at < settled && styles.still)}
      aria-label="Dice tray"
      data-latest="dice"
      data-tumbling={at >= settled || undefined}
    >
      {hands.map(({ pilot: id, dice, sum, total, good }) => {
        const pilot = pilotOf(scene.state, id);
        return (
          <div key={id} className={styles.hand}>
            <figure>
              <Portrait face={pilot.face} health={healthOf(scene, pilot)} />
              <figcaption className="clip">{pilot.name}</figcaption>
            </figure>
            <span className={styles.dice}>
              <Dice dice={dice} />
            </span>
            <p className={styles.sum}>
              {sum} {total && <b className={good ? 'good' : 'bad'}>{total}</b>}
            </p>
          </div>
        );
      })}
      <b className={styles.verdict} data-tone={tone}>
        {verdict}
      </b>
    </section>
  );
}
