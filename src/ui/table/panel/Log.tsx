import { memo, type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { Pack } from '../../../engine/pack/pack';
import { type LogLine, logOf } from '../../../report/log';
import { usePlayback } from '../../../store/playback';
import { RuleLink } from '../../kit/RuleLink';

const Line = memo(function Line({ text, rule, weight, side }: LogLine): ReactNode {
  return (
    <li className={`${weight ?? ''} ${side === null ? '' : `side-${side}`}`}>
      <span>{text}</span>
      <RuleLink rule={rule} />
    </li>
  );
});

/** The game so far, as far as the dice have landed. */
export const Log = memo(function Log({ pack }: { pack: Pack }): ReactNode {
  const { events, cursor } = usePlayback();
  const lines = useMemo(() => logOf(pack, events), [pack, events]).filter(({ at }) => at < cursor);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => element.scrollTo({ top: element.scrollHeight }));
    observer.observe(element);
    return () => observer.disconnect();
  }, [lines.length]);
  return (
    <ol ref={list} className="log" role="log" aria-label="Log">
      {lines.map((line) => (
        <Line key={line.at} {...line} />
      ))}
    </ol>
  );
});
