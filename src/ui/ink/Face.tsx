import { memo, type ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import { INK, mix, PAINTED, PAPER, PEN } from './palette';
import { TEAM_COLOURS } from '../kit/TeamName';
import { type Features, featuresOf } from './features';

interface GearProps {
  features: Features;
  colour: string;
}

/** A neck and a face, without the hair. */
export function Head({ features }: Pick<GearProps, 'features'>): ReactNode {
  const { skin, hairColour, jaw, brows, eyes, nose, mouth, beard, extra } = features;
  return (
    <>
      <path d="M26 46V56L32 61L38 56V46Z" fill={skin[1]} />
      <path d={jaw} fill={skin[0]} />
      <path d={beard} fill={hairColour} fillRule="evenodd" strokeWidth={0.8} />
      <path d={mouth} fill={mouth.endsWith('Z') ? PAPER : 'none'} />
      <path d={nose + extra} fill="none" strokeWidth={1} />
      <path d={brows} fill="none" strokeWidth={1.6} />
      <path d={eyes} fill="none" strokeWidth={2.5} />
    </>
  );
}

function InHelmet({ features, colour }: GearProps): ReactNode {
  return (
    <>
      <path d="M5 66Q6 55 22 53H42Q58 55 59 66Z" fill={colour} />
      <path d="M15 55.5L20 54L22 66H16ZM49 55.5L44 54L42 66H48Z" fill={PAINTED.dark} />
      <path d="M14 30H50V48L42 54H22L14 48Z" fill={PAINTED.dark} />
      <Head features={features} />
      <path
        d="M19 24H45L44 31L41 26L33 27.5L27 25.5L22 27L20 32Z"
        fill={features.hair[1] ? features.hairColour : 'none'}
        stroke="none"
      />
      <path d="M12 44Q7 6 32 5.5Q57 6 52 44L45 51L44 25H20L19 51Z" fill={colour} />
      <path d={features.stripe} fill={PAPER} stroke="none" />
      <path d="M16 18Q32 13.5 48 18L46 25.5Q32 22.5 18 25.5Z" fill={features.visor} />
      <path d="M22 21.5l3-3M27 20.5l2-2.5" stroke={PAPER} />
      <path d="M9 29h7v13H9ZM48 29h7v13h-7Z" fill={PAINTED.steel} />
    </>
  );
}

function InHeadset({ features, colour }: GearProps): ReactNode {
  const [behind, on] = features.hair;
  return (
    <>
      <path d={behind} fill={features.hairColour} />
      <path d="M7 66Q8 56 24 53H40Q56 56 57 66Z" fill={PAPER} />
      <path d="M24 52L32 61L25 65L19 55ZM40 52L32 61L39 65L45 55Z" fill={colour} />
      <Head features={features} />
      <path d={on} fill={features.hairColour} />
      <path d="M15.5 30Q15 12.5 32 12.5T48.5 30" fill="none" strokeWidth={3.2} />
      <path
        d="M19.5 27H16Q12 27 12 31V37Q12 41 16 41H19.5ZM44.5 27H48Q52 27 52 31V37Q52 41 48 41H44.5Z"
        fill={colour}
      />
      <path d="M16 41Q16 48 23 48M50.5 27V15" fill="none" strokeWidth={1.6} />
      <rect x={21} y={45.5} width={6} height={4.5} rx={2.2} fill={PAINTED.glow} />
    </>
  );
}

export interface FaceProps {
  face: number;
  wears: 'helmet' | 'headset';
  side?: Side;
  className?: string;
}

/** A character's head and shoulders. It is decoration: put the character's name beside it. */
export const Face = memo(function Face({ face, wears, side = 0, className }: FaceProps): ReactNode {
  const Bust = wears === 'helmet' ? InHelmet : InHeadset;
  const colour = TEAM_COLOURS[side];
  return (
    <svg className={className} viewBox="0 0 64 64" aria-hidden>
      {/* The inner one crops the shoulders, even in a box that is not square. */}
      <svg width={64} height={64}>
        <rect width={64} height={64} fill={mix(colour, wears === 'helmet' ? 14 : 26, PAPER)} />
        <g {...PEN} strokeWidth={1.3}>
          <Bust features={featuresOf(face)} colour={colour} />
        </g>
        <rect width={64} height={64} fill="none" stroke={INK} strokeWidth={2.5} />
      </svg>
    </svg>
  );
});
