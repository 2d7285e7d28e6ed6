import type { ReactNode } from 'react';
import { lookUp, missingItems } from '../../../engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import { Bay } from '../../../ui/bench/Bay';
import { Portrait } from '../art/Portrait';
import { selectMech } from './benchStore';
import type { MechAtPlace } from './editing';

/** The roster's four mechs, one of them on the bench. */
export function Bays({ pack, mechs, place }: MechAtPlace): ReactNode {
  const faults = rosterFaults(pack, mechs);
  return mechs.map((build, at) => {
    const fitted = lookUp(pack, build);
    const legal = !faults.some(({ places }) => places.includes(at));
    const facts = [
      fitted.pilot?.name,
      fitted.parts.core?.class,
      `Weight\u00a0${missingItems(pack, build).length > 0 ? 'unknown' : fitted.weight}`,
    ];
    return (
      <Bay
        key={at}
        portrait={<Portrait spec={fitted} side={0} />}
        name={build.name}
        facts={facts.filter(Boolean).join(' · ')}
        legal={legal}
        selected={at === place}
        onSelect={() => selectMech(at)}
      />
    );
  });
}
