import type { ReactNode } from 'react';
import { Head } from '../../../../ui/ink/Face';
import type { Features } from '../../../../ui/ink/features';
import { INK, mix, PAPER, PEN } from '../../../../ui/ink/palette';
import { GREY_HAIR, type Likeness } from './likeness';
import type { Garment } from './wardrobe';

export type Health = 'well' | 'hurt' | 'down' | 'dead';

const SHUT_EYES = 'M23.5 33q2.5 2.2 5 0M35.5 33q2.5 2.2 5 0';
const DRESSINGS = 'M21 15l6-3L46 24v5ZM18 23L44 17l2.5 6L18 29ZM36 40l6-3 1.5 3-6 3Z';
const STAIN = 'M20 25l3-2 2 .6 3-1-1 2.4-3 2-3 .6Z';
const TRICKLE = 'M21 28h1.6q-1 5 .4 10q-1 2-2 0Z';
const BLOOD = '#b3202c';

/** The dead are drawn as they are remembered, in the greys of an old photograph. */
function inMemory(likeness: Likeness): Likeness {
  const faded = (colour: string): string => mix(colour, 22, '#8f8c86');
  return { ...likeness, cloth: faded(likeness.cloth), trim: GREY_HAIR, backdrop: '#d8d5cc' };
}

function strained(features: Features, health: Health): Features {
  if (health === 'hurt') return { ...features, brows: 'M23 28l6 2M35 30l6-2', mouth: 'M28 45.5q4-2.5 8 0' };
  return health === 'down' ? { ...features, brows: 'M23 29h6M35 29h6', mouth: 'M28 44.5h8' } : features;
}

function Worn({ garment, cloth, trim }: { garment: Garment; cloth: string; trim: string }): ReactNode {
  return (
    <>
      <path d={garment[0]} fill={cloth} />
      <path d={garment[1]} fill={trim} />
      <path d={garment[2]} fill="none" strokeWidth={0.8} />
    </>
  );
}

interface BustProps {
  likeness: Likeness;
  health?: Health;
  className?: string;
  /** Drawn over the portrait. */
  children?: ReactNode;
}

export function Bust({ likeness, health = 'well', className, children }: BustProps): ReactNode {
  const { features, age, build, coat, hat, gear, backdrop, ...colours } =
    health === 'dead' ? inMemory(likeness) : likeness;
  const { skin, hair, hairColour } = features;
  const down = health === 'down';
  const wounded = down || health === 'hurt';
  const tilt = down ? 'rotate(11 32 52)' : undefined;
  return (
    <svg className={className} viewBox="0 0 64 64" aria-hidden>
      <svg width={64} height={64}>
        <rect width={64} height={64} fill={down ? '#d99a90' : backdrop} />
        <path d="M0 64V50L38 0H58L10 64ZM16 64L64 0V7L21 64Z" fill={PAPER} opacity={0.45} />
        <g {...PEN}>
          <path
            d={hair[0]}
            fill={hairColour}
            transform={tilt}
            clipPath={hat && !wounded ? 'inset(22% 0 0)' : undefined}
          />
          <path d="M24 51H40V62H24Z" fill={skin[1]} stroke="none" />
          <g transform={tilt}>
            <path d="M20 31q-5-2-4 3t4 5ZM44 31q5-2 4 3t-4 5Z" fill={skin[1]} />
            <Head features={strained(features, health)} />
            <path
              d="M21 39.5q2.5-2 5 0q-2.5 2-5 0M38 39.5q2.5-2 5 0q-2.5 2-5 0"
              fill={BLOOD}
              stroke="none"
              opacity={0.14}
            />
            <path d={age} fill="none" strokeWidth={0.55} />
            {down && <path d="M22.5 31h7v5h-7ZM34.5 31h7v5h-7Z" fill={skin[0]} stroke="none" />}
            {down && <path d={SHUT_EYES} fill="none" />}
            <path d={hat && !wounded ? 'M18 32V22H46V32L43 25H21Z' : hair[1]} fill={hair[1] ? hairColour : skin[0]} />
            {hat && !wounded && <Worn garment={hat} {...colours} />}
            {!wounded && <Worn garment={gear} {...colours} />}
            {wounded && <path d={DRESSINGS} fill={PAPER} strokeWidth={0.8} />}
            {wounded && <path d={STAIN + (down ? TRICKLE : '')} fill={BLOOD} stroke="none" />}
          </g>
          <g transform={`matrix(${build} 0 0 1 ${32 - 32 * build} 1)`}>
            <Worn garment={coat} {...colours} />
          </g>
        </g>
        {children}
        {health === 'dead' && <path d="M0 0H64V64H0Z" fill="#d8d5cc" opacity={0.5} />}
        {health === 'dead' && <path d="M38 64L64 38V50L50 64Z" fill={INK} />}
        <rect width={64} height={64} fill="none" stroke={INK} strokeWidth={2} />
      </svg>
    </svg>
  );
}
