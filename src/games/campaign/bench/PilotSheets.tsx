import type { ReactNode } from 'react';
import { freshPilot } from '../../../engine/campaign/company/stats';
import { emptyState } from '../../../engine/campaign/model/state';
import type { Pack } from '../../../engine/campaign/pack/pack';
import { isComplete } from '../../../engine/ironsprue/build/assemble';
import { listed } from '../../../saves/words';
import { Printing, Sheets } from '../../../ui/bench/Paper';
import { PilotSheet } from '../company/sheet/PilotSheet';
import { pilotFaults, type Roster } from '../files/roster';

/** A company on paper, as it would begin a campaign. */
export function PilotSheets({ pack, roster }: { pack: Pack; roster: Roster }): ReactNode {
  const whole = roster.pilots.filter(({ loadout }) => isComplete(pack.table, loadout.mech));
  const lacking = roster.pilots.filter((sheet) => !whole.includes(sheet)).map(({ name }) => `${name}’s mech`);
  const state = { ...emptyState(), company: roster.name, pilots: whole.map((sheet) => freshPilot(pack, sheet, 0)) };
  return (
    <>
      <Printing
        each="pilot"
        disabled={whole.length === 0}
        missing={lacking.length > 0 ? `These rules lack a part of ${listed(lacking)}.` : ''}
      />
      <Sheets>
        {pilotFaults(pack, whole).map((fault, id) => (
          <PilotSheet key={id} scene={{ pack, state }} id={id} fault={fault} />
        ))}
      </Sheets>
    </>
  );
}
