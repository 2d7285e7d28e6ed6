import type { ReactNode } from 'react';
import { own } from '../../../ui/ink/borrowing';
import { mix, PEN } from '../../../ui/ink/palette';
import { FREE_TEXT, type Glyph, GLYPHS, RESERVE_GLYPHS } from './glyphs';

interface IconProps {
  /** In pixels. */
  size?: number;
  className?: string;
}

function GlyphIcon({ glyph, size = 24, className }: IconProps & { glyph: Glyph }): ReactNode {
  return (
    <svg className={className} width={size} height={size} viewBox="0 0 24 24" aria-hidden>
      <g {...PEN} stroke="currentColor" strokeWidth={1.5}>
        <path d={glyph[0]} fill={mix('var(--accent, currentColor)', 28, 'transparent')} />
        <path d={glyph[1]} fill="none" />
      </g>
    </svg>
  );
}

const camelCase = (id = ''): string => id.replace(/-./g, (pair) => pair.slice(1).toUpperCase());

/** A reserve by its ID or its effect, in the colour of the text around it. One with no icon of its own is a label. */
export function ReserveIcon({ reserve, ...rest }: IconProps & { reserve?: string }): ReactNode {
  return <GlyphIcon glyph={own(RESERVE_GLYPHS, camelCase(reserve)) ?? FREE_TEXT} {...rest} />;
}

/** A mech skill, or a thing that happens in the story, in the colour of the text around it. */
export function StoryIcon({ icon, ...rest }: IconProps & { icon: keyof typeof GLYPHS }): ReactNode {
  return <GlyphIcon glyph={GLYPHS[icon]} {...rest} />;
}
