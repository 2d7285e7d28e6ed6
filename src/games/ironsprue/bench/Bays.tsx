import type { ReactNode } from 'react';
import { lookUp, missingItems } from '../../../engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import type { DraftBuild } from '../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { selectMech } from './benchStore';
import { Portrait } from '../art/Portrait';

/** The roster's four mechs, one of them on the bench. */
export function Bays({ pack, mechs, place }: { pack: Pack; mechs: readonly DraftBuild[]; place: number }): ReactNode {
  const faults = rosterFaults(pack, mechs);
  return (
    <ul className="bays plain-list" aria-label="Mechs">
      {mechs.map((build, at) => {
        const fitted = lookUp(pack, build);
        const legal = !faults.some(({ places }) => places.includes(at));
        const facts = [
          fitted.pilot?.name,
          fitted.parts.core?.class,
          `Weight\u00a0${missingItems(pack, build).length > 0 ? 'unknown' : fitted.weight}`,
        ];
        return (
          <li key={at}>
            <button type="button" aria-current={at === place} onClick={() => selectMech(at)}>
              <Portrait spec={fitted} side={0} />
              <h3 className="clip">{build.name}</h3>
              <small>{facts.filter(Boolean).join(' · ')}</small>
              <b className={legal ? 'good' : 'bad'}>{legal ? 'Legal' : 'Draft'}</b>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
