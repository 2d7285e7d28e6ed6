import { memo, type ReactNode } from 'react';
import { own } from '../../../ui/ink/borrowing';
import { DRAWINGS } from '../words/drawings';
import { countryside } from './places/countryside';
import { PLACES } from './places/places';
import { Sketched } from './sketch/Sketched';

interface SceneDrawingProps {
  drawing?: string;
  className?: string;
}

/** A place, three times as wide as it is high. It crops itself to fill its box, and loses nothing important down to 2:1. */
export const SceneDrawing = memo(function SceneDrawing({ drawing, className }: SceneDrawingProps): ReactNode {
  const alt = own(DRAWINGS, drawing)?.alt ?? 'A mech and its pilot look out over open country.';
  return (
    <svg className={className} viewBox="0 0 600 200" preserveAspectRatio="xMidYMid slice" role="img" aria-label={alt}>
      <Sketched sketch={(own(PLACES, drawing) ?? countryside)()} />
    </svg>
  );
});
