import { type ReactNode, useEffect } from 'react';
import type { Refusal } from '../../engine/core/refusal';
import type { Named, RosterShelf } from '../../store/rosters/shelf';

interface BrokenRostersProps<P, R> {
  shelf: Pick<RosterShelf<R>, 'useRosters' | 'loadRosters'>;
  pack: P;
  standard: P;
  faults: (pack: P, roster: R) => readonly Refusal[];
}

/** The stored rosters that the standard pack allows and this one does not. They do not stop it being played. */
export function BrokenRosters<P, R extends Named>(props: BrokenRostersProps<P, R>): ReactNode {
  const { shelf, pack, standard, faults } = props;
  const { useRosters, loadRosters } = shelf;
  const rosters = useRosters((store) => store.rosters);
  useEffect(() => void loadRosters(), [loadRosters]);
  const broken = rosters.flatMap(({ storageKey, roster }) => {
    const [fault] = faults(pack, roster);
    return fault && faults(standard, roster).length === 0 ? [{ storageKey, roster, fault }] : [];
  });
  if (broken.length === 0) return null;
  return (
    <section aria-label="Rosters no longer legal">
      <h3>Rosters no longer legal</h3>
      <ul className="plain-list">
        {broken.map(({ storageKey, roster, fault }) => (
          <li key={storageKey.key}>
            <span>
              <b>{roster.name}.</b> {fault.message}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
