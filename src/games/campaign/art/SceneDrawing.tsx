import type { ReactNode } from 'react';

export function SceneDrawing({ drawing, className }: { drawing?: string; className?: string }): ReactNode {
  return (
    <svg
      className={className}
      viewBox="0 0 600 200"
      preserveAspectRatio="xMidYMid slice"
      role="img"
      aria-label={drawing}
    >
      <path d="M0 0H600V200H0Z" fill="#f6dfc2" />
    </svg>
  );
}
