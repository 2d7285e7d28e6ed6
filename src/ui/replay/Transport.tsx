import { memo, type ReactNode } from 'react';
import { type Stride, STRIDES } from '../../games/ironsprue/words/timeline';
import { usePlayback } from '../../store/playback';
import { scrubTo, stepBy, togglePlay } from '../../store/replay';
import { useKeys } from '../kit/useKeys';

type Key = [name: string, shown: string];

const KEYS: Record<Stride, { back: Key; on: Key }> = {
  die: { back: [',', '<'], on: ['.', '>'] },
  action: { back: ['arrowleft', '←'], on: ['arrowright', '→'] },
  activation: { back: ['arrowup', '↑'], on: ['arrowdown', '↓'] },
};

const LEGEND = { part: 'Part lost', kill: 'Kill', score: 'Scoring', note: 'Note' };

function Step({ stride, way }: { stride: Stride; way: 1 | -1 }): ReactNode {
  const [name, shown] = KEYS[stride][way > 0 ? 'on' : 'back'];
  const atEnd = usePlayback(({ cursor, events }) => way > 0 && cursor === events.length);
  const step = (): void => stepBy(stride, way);
  useKeys({ [name]: step, [shown]: step });
  return (
    <button
      type="button"
      className="button"
      aria-label={`${way > 0 ? 'Next' : 'Previous'} ${stride}`}
      aria-disabled={atEnd}
      onClick={step}
    >
      {way > 0 ? 'Next' : 'Back'} <kbd>{shown}</kbd>
    </button>
  );
}

/** Play, pause and the steps, where the live table has its actions. */
export const Transport = memo(function Transport(): ReactNode {
  const running = usePlayback((playback) => playback.running);
  useKeys({ ' ': togglePlay, home: () => scrubTo(0), end: () => scrubTo(Infinity) });
  return (
    <section className="transport" aria-label="Replay controls">
      <button type="button" className="button primary" aria-label={running ? 'Pause' : 'Play'} onClick={togglePlay}>
        {running ? 'Pause' : 'Play'} <kbd>Space</kbd>
      </button>
      {STRIDES.map((stride) => (
        <div key={stride} className="stride">
          <Step stride={stride} way={-1} />
          <b>{stride}</b>
          <Step stride={stride} way={1} />
        </div>
      ))}
      <p className="timeline-legend" aria-hidden>
        {Object.entries(LEGEND).map(([kind, name]) => (
          <span key={kind}>
            <i className={`timeline-mark is-${kind}`} /> {name}
          </span>
        ))}
      </p>
    </section>
  );
});
