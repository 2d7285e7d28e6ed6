import type { ReactNode } from 'react';
import { toggleMuted, useMuted } from '../../store/muting';
import { useKeys } from '../kit/useKeys';
import { Button } from '../kit/Button';

export function SoundToggle(): ReactNode {
  const muted = useMuted();
  useKeys({ '0': toggleMuted });
  return (
    <Button aria-label="Mute" aria-pressed={muted} title="Mute (0)" onClick={toggleMuted}>
      <svg width={17} height={15} viewBox="0 0 17 15" fill="none" stroke="currentColor" strokeWidth={1.4} aria-hidden>
        <path d="M1.500 5.500h2.500l3.500-3v10l-3.500-3H1.500z" fill="currentColor" strokeLinejoin="round" />
        <path d={muted ? 'M11 5l5 5m0-5l-5 5' : 'M10.500 5q2 2.500 0 5M13 3q3.500 4.500 0 9'} />
      </svg>
    </Button>
  );
}
