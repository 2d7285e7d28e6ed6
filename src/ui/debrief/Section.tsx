import type { ReactNode } from 'react';

/** A numbered section of the sheet, with a line on how to read it. */
export function Step({ title, hint, children }: { title: string; hint?: string; children: ReactNode }): ReactNode {
  return (
    <section className="debrief-step" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {hint && <p className="muted">{hint}</p>}
      </header>
      {children}
    </section>
  );
}
