import { type CSSProperties, memo, type ReactNode } from 'react';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech, State } from '../../../../engine/ironsprue/model/state';
import type { CueOf } from './cues';
import { useBreaks } from './useCues';
import { usePlayback } from '../../../../store/match/hooks';
import { lookOf } from '../../art/look';
import { Halo, Inked } from '../../../../ui/ink/Inked';
import { livery, PAINTED, PEN } from '../../../../ui/ink/palette';
import { posed } from '../../art/mech/poses';
import { bounds } from '../../../../ui/ink/shapes';
import { centreOf } from '../../board/layout';
import { pointText } from '../../../../ui/board/geometry';
import { useAfterPaint } from '../../../../ui/kit/afterPaint';
import { TEAM_COLOURS } from '../../../../ui/kit/TeamName';
import { scatter } from '../../../../ui/feel/scatter';
import { bearing } from './bearing';
import clsx from 'clsx';
import styles from './debris.module.css';

const SCALE = 0.37;
const THROW = 58;

interface FallenProps extends Pick<Mech, 'spec' | 'side'>, Pick<CueOf<'break'>, 'part' | 'hex' | 'from' | 'at'> {
  flying: boolean;
}

type LoosePartProps = Pick<FallenProps, 'spec' | 'side' | 'part'> & { transform: string; halo?: boolean };

/** A part by itself, about the origin. */
export const LoosePart = memo(function LoosePart({ spec, side, part, transform, halo }: LoosePartProps): ReactNode {
  const { drawing } = posed(lookOf(spec)).pieces[part];
  const { left, right, top, bottom } = bounds(drawing);
  return (
    <g
      style={livery(TEAM_COLOURS[side], spec.paint)}
      transform={`${transform} translate(${-(left + right) / 2} ${-(top + bottom) / 2})`}
      {...PEN}
    >
      {halo && <Halo drawings={[drawing]} />}
      <Inked drawing={drawing} palette={PAINTED} />
    </g>
  );
});

/** It flies on the way that the blow went. */
const Fallen = memo(function Fallen({ spec, side, part, hex, from, at, flying }: FallenProps): ReactNode {
  const angle = bearing(from, hex) + 1.1 * scatter(at);
  const [dx, dy] = [THROW * Math.cos(angle), THROW * Math.sin(angle)];
  const { x, y } = centreOf(hex);
  const flight = { '--from': `${-dx}px ${-dy - 16}px`, '--half': `${-dx / 2}px ${-dy / 2 - 58}px` } as CSSProperties;
  return (
    <g transform={`translate(${pointText({ x: x + dx, y: y + dy })})`} data-debris={part}>
      <g
        className={clsx(styles.debris, flying && styles.flying)}
        data-testid={flying ? 'effect' : undefined}
        style={flight}
      >
        <LoosePart
          halo
          spec={spec}
          side={side}
          part={part}
          transform={`rotate(${90 + 50 * scatter(at + 1)}) scale(${SCALE})`}
        />
      </g>
    </g>
  );
});

/** Broken parts stay where they fell until the game ends. They are scenery, and no rule knows of them. */
export function Debris({ state }: { state: State }): ReactNode {
  const settled = usePlayback((playback) => playback.settled);
  const breaks = useBreaks();
  // On a jump into another game of a replay, the board and the mechs come first.
  const arrived = useAfterPaint(state.map) === state.map;
  return (
    <g aria-hidden>
      {arrived &&
        breaks.map(({ mech, part, hex, from, at }) => {
          const { spec, side } = mechOf(state, mech);
          return <Fallen key={at} {...{ spec, side, part, hex, from, at }} flying={at >= settled} />;
        })}
    </g>
  );
}
