import type { ReactNode } from 'react';

export function Box(): ReactNode {
  return <i className="record-box" />;
}

/** Boxes to cross off, in fives. More than there is `room` for become a blank to write in. */
export function Boxes({ count, room, label }: { count: number; room: number; label: string }): ReactNode {
  return (
    <span className="record-boxes" role="img" aria-label={`${label} ${count}`}>
      {count > room ? (
        <>
          <i className="record-blank" /> of {count}
        </>
      ) : (
        Array.from({ length: count }, (_, box) => <Box key={box} />)
      )}
    </span>
  );
}
