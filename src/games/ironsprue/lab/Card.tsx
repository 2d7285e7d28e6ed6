import type { ReactNode } from 'react';

interface CardProps {
  title: string;
  note?: string;
  wide?: boolean;
  children: ReactNode;
}

export function Card({ title, note, wide, children }: CardProps): ReactNode {
  return (
    <section className={wide ? 'lab-card wide' : 'lab-card'} aria-label={title}>
      <h3>{title}</h3>
      {children}
      {note && <small className="muted">{note}</small>}
    </section>
  );
}
