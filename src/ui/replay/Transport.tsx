import { memo, type ReactNode } from 'react';
import { type Stride, STRIDES } from '../../saves/timeline';
import { useMatchStore, usePlayback } from '../../store/match/hooks';
import { scrubTo, stepBy, togglePlay, useTimeline } from '../../store/match/replay';
import { Button } from '../kit/Button';
import { useKeys } from '../kit/useKeys';
import { markClass, type MarkKind } from './markClass';
import styles from './transport.module.css';

type Key = [name: string, shown: string];

const KEYS: Record<Stride, { back: Key; on: Key }> = {
  die: { back: [',', '<'], on: ['.', '>'] },
  action: { back: ['arrowleft', '←'], on: ['arrowright', '→'] },
  turn: { back: ['arrowup', '↑'], on: ['arrowdown', '↓'] },
};

const LEGEND: readonly MarkKind[] = ['minor', 'kill', 'score', 'note'];

function Step({ stride, way }: { stride: Stride; way: 1 | -1 }): ReactNode {
  const store = useMatchStore();
  const { names } = useTimeline();
  const [name, shown] = KEYS[stride][way > 0 ? 'on' : 'back'];
  const atEnd = usePlayback(({ cursor, events }) => way > 0 && cursor === events.length);
  const step = (): void => stepBy(store, stride, way);
  useKeys({ [name]: step, [shown]: step });
  return (
    <Button aria-label={`${way > 0 ? 'Next' : 'Previous'} ${names[stride]}`} aria-disabled={atEnd} onClick={step}>
      {way > 0 ? 'Next' : 'Back'} <kbd>{shown}</kbd>
    </Button>
  );
}

/** Play, pause and the steps, where the live table has its actions. */
export const Transport = memo(function Transport(): ReactNode {
  const store = useMatchStore();
  const { names } = useTimeline();
  const running = usePlayback((playback) => playback.running);
  useKeys({ ' ': () => togglePlay(store), home: () => scrubTo(store, 0), end: () => scrubTo(store, Infinity) });
  return (
    <section className={styles.transport} aria-label="Replay controls">
      <Button primary aria-label={running ? 'Pause' : 'Play'} onClick={() => togglePlay(store)}>
        {running ? 'Pause' : 'Play'} <kbd>Space</kbd>
      </Button>
      {STRIDES.map((stride) => (
        <div key={stride} className={styles.stride}>
          <Step stride={stride} way={-1} />
          <b>{names[stride]}</b>
          <Step stride={stride} way={1} />
        </div>
      ))}
      <p className={styles.legend} aria-hidden>
        {LEGEND.map((kind) => (
          <span key={kind} className="row">
            <i className={markClass(kind)} /> {kind === 'note' ? 'Note' : names[kind]}
          </span>
        ))}
      </p>
    </section>
  );
});
