import clsx from 'clsx';
import type { ReactNode } from 'react';
import { kitOf } from '../../../engine/campaign/company/stats';
import type { Pack } from '../../../engine/campaign/pack/pack';
import type { Sheet } from '../../../engine/campaign/pack/sheet';
import { SKILLS } from '../../../engine/campaign/pack/terms';
import { capitalise } from '../../../engine/core/text';
import { lookUp } from '../../../engine/ironsprue/build/assemble';
import { listed, signed } from '../../../saves/words';
import { Card } from '../../../ui/kit/Card';
import type { WearByPart } from '../../ironsprue/art/look';
import { Portrait as MechPortrait } from '../../ironsprue/art/Portrait';
import { Portrait } from '../art/Portrait';
import styles from './company.module.css';
import { entryOf, triggerLabel } from './words';

interface OfSheet {
  pack: Pack;
  sheet: Sheet;
}

/** A face, a name and a line under it. */
export function Who({ sheet: { face, name }, children }: { sheet: Sheet; children: ReactNode }): ReactNode {
  return (
    <div className={styles.beside}>
      <Portrait face={face} className={styles.face} />
      <div>
        <h2>{name}</h2>
        <p className="muted">{children}</p>
      </div>
    </div>
  );
}

/** A pilot beside their mech, over whatever the page has to say of them. */
export function PilotCard({
  pack,
  sheet,
  wear,
  children,
}: OfSheet & { wear?: WearByPart; children: ReactNode }): ReactNode {
  const { name, face, background, loadout } = sheet;
  return (
    <Card className={styles.pilot} aria-label={name}>
      <div className={styles.pair}>
        <Portrait face={face} className={styles.face} />
        <header>
          <h2>{name}</h2>
          <p className="muted">
            {entryOf(pack, 'backgrounds', background).name}, in {loadout.mech.name}
          </p>
        </header>
        <MechPortrait spec={lookUp(pack.table, loadout.mech)} side={0} wear={wear} />
      </div>
      {children}
    </Card>
  );
}

/** Triggers, and the mech skills that have points. */
export function Talents({ pack, sheet: { triggers, skills } }: OfSheet): ReactNode {
  return (
    <ul className={clsx(styles.talents, 'plain-list')} aria-label="Triggers and mech skills">
      {triggers.map((each, at) => (
        <li key={at}>
          {triggerLabel(pack, each)} <b>{signed(each.bonus)}</b>
        </li>
      ))}
      {SKILLS.filter((skill) => skills[skill] > 0).map((skill) => (
        <li key={skill} data-skill>
          {capitalise(skill)} <b>{signed(skills[skill])}</b>
        </li>
      ))}
    </ul>
  );
}

export function Carried({ pack, sheet }: OfSheet): ReactNode {
  const names = kitOf(sheet.loadout).map((id) => entryOf(pack, 'kit', id).name);
  return <p>{names.length > 0 ? `Takes ${listed(names)}.` : 'Travels with empty pockets.'}</p>;
}
