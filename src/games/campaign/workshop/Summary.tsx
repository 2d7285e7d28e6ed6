import type { ReactNode } from 'react';
import { counted } from '../../../saves/words';
import { Button } from '../../../ui/kit/Button';
import { labBar, PackSummary } from '../../../ui/workshop/PackSummary';
import { packFormat } from '../files/packFormat';
import { openLab } from '../lab/open';
import { startDealt } from '../start';
import { hintedFaults } from '../words/operation/faults';
import { turnTo } from './navigation';
import { openIn, useOperationView } from './operations/view';
import { useChosenPack, withPlayablePack } from './packs';

export function Summary({ onLeave }: { onLeave?: () => void }): ReactNode {
  const pack = useChosenPack();
  const operation = openIn(pack, useOperationView())?.operation;
  const broken = pack.operations.flatMap((each, place) => {
    const faults = hintedFaults(pack, each);
    return faults[0] ? { ...each, count: faults.length, at: ['operations', place, ...faults[0].at] } : [];
  });
  const trials = [
    {
      label: 'Test this change in the Lab',
      barred: labBar(packFormat, pack),
      run: () => openLab({ kind: 'packs', pack }),
    },
    {
      label: 'Play the operation',
      barred: operation ? undefined : 'This pack has no operation.',
      run: () =>
        withPlayablePack((playable) => startDealt(playable, playable === pack ? { operation: operation?.id } : {})),
    },
    { label: 'Play with a GM', run: () => withPlayablePack((playable) => startDealt(playable, { operation: null })) },
  ];
  return (
    <PackSummary trials={trials} onLeave={onLeave}>
      {broken.length > 0 && (
        <section aria-label="Operations with faults">
          <h3 className="bad">{counted(broken.length, 'operation')} cannot be played</h3>
          <ul className="plain-list">
            {broken.map(({ id, name, count, at }) => (
              <li key={id}>
                <span>
                  {name} has {counted(count, 'fault')}.
                </span>
                <Button small aria-label={`Show the faults of ${name}`} onClick={() => (turnTo(at), onLeave?.())}>
                  Show
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </PackSummary>
  );
}
