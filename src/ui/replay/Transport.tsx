import { memo, type ReactNode } from 'react';
import { type Stride, STRIDES, type Timeline } from '../../saves/timeline';
import { useMatchStore, usePlayback } from '../../store/match/hooks';
import { scrubTo, stepBy, togglePlay } from '../../store/match/replay';
import { useKeys } from '../kit/useKeys';

type Key = [name: string, shown: string];

const KEYS: Record<Stride, { back: Key; on: Key }> = {
  die: { back: [',', '<'], on: ['.', '>'] },
  action: { back: ['arrowleft', '←'], on: ['arrowright', '→'] },
  turn: { back: ['arrowup', '↑'], on: ['arrowdown', '↓'] },
};

function Step({ stride, label, way }: { stride: Stride; label: string; way: 1 | -1 }): ReactNode {
  const store = useMatchStore();
  const [name, shown] = KEYS[stride][way > 0 ? 'on' : 'back'];
  const atEnd = usePlayback(({ cursor, events }) => way > 0 && cursor === events.length);
  const step = (): void => stepBy(store, stride, way);
  useKeys({ [name]: step, [shown]: step });
  return (
    <button
      type="button"
      className="button"
      aria-label={`${way > 0 ? 'Next' : 'Previous'} ${label}`}
      aria-disabled={atEnd}
      onClick={step}
    >
      {way > 0 ? 'Next' : 'Back'} <kbd>{shown}</kbd>
    </button>
  );
}

/** Play, pause and the steps, where the live table has its actions. */
export const Transport = memo(function Transport({ timeline: { names } }: { timeline: Timeline }): ReactNode {
  const store = useMatchStore();
  const legend = { part: names.part, kill: names.kill, score: names.score, note: 'Note' };
  const running = usePlayback((playback) => playback.running);
  useKeys({ ' ': () => togglePlay(store), home: () => scrubTo(store, 0), end: () => scrubTo(store, Infinity) });
  return (
    <section className="transport" aria-label="Replay controls">
      <button
        type="button"
        className="button primary"
        aria-label={running ? 'Pause' : 'Play'}
        onClick={() => togglePlay(store)}
      >
        {running ? 'Pause' : 'Play'} <kbd>Space</kbd>
      </button>
      {STRIDES.map((stride) => (
        <div key={stride} className="stride">
          <Step stride={stride} label={names[stride]} way={-1} />
          <b>{names[stride]}</b>
          <Step stride={stride} label={names[stride]} way={1} />
        </div>
      ))}
      <p className="timeline-legend" aria-hidden>
        {Object.entries(legend).map(([kind, name]) => (
          <span key={kind}>
            <i className={`timeline-mark is-${kind}`} /> {name}
          </span>
        ))}
      </p>
    </section>
  );
});
