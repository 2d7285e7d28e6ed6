import type { ReactNode } from 'react';
import { lookUp } from '../../../engine/ironsprue/build/assemble';
import type { ReadyRoster } from '../../../engine/ironsprue/pack/buildSchema';
import { uniqueId } from '../../../saves/uniqueId';
import { freeName } from '../../../store/freeName';
import { editPack } from '../../../store/packs/editing';
import { deleteItem, setField } from '../../../store/packs/items';
import { goTo } from '../../../store/screen';
import { Button } from '../../../ui/kit/Button';
import { Card } from '../../../ui/kit/Card';
import { Menu } from '../../../ui/kit/Menu';
import { NamedField } from '../../../ui/workshop/Field';
import { PackPage } from '../../../ui/workshop/PackPage';
import { RemarksAt } from '../../../ui/workshop/RemarksAt';
import { Portrait } from '../art/Portrait';
import { addRoster } from '../bench/benchStore';
import { withRecords } from '../files/customItems';
import { rosterOf } from '../files/roster';
import { packEditor } from './packEditor';
import { useChosenPack } from './packs';
import { useRosterItems } from './rosterItems';
import styles from './rosters.module.css';

function RosterEntry({ roster: { name, mechs }, place }: { roster: ReadyRoster; place: number }): ReactNode {
  const pack = useChosenPack();
  const items = useRosterItems((taken) => setField(packEditor, ['rosters', place, 'mechs'], taken));
  const copyToBench = (): void => {
    addRoster(withRecords(pack, rosterOf(name, mechs)));
    goTo('bench');
  };
  return (
    <Card quiet className={styles.roster} aria-label={`Roster ${name}`}>
      <NamedField path={['rosters', place, 'name']} name="Name" owner={name} />
      <NamedField path={['rosters', place, 'plan']} name="How it wins" owner={name} />
      <ul className="plain-list">
        {mechs.map((mech, at) => (
          <li key={at}>
            <Portrait spec={lookUp(pack, mech)} side={0} />
            <small className="clip">{mech.name}</small>
          </li>
        ))}
      </ul>
      <RemarksAt as="p" path={['rosters', place]} />
      <div className="row">
        <Button onClick={copyToBench}>Copy to the bench</Button>
        <Menu label="Replace" name={`Replace the mechs of ${name}`} items={items} />
        <Button aria-label={`Delete ${name}`} onClick={() => deleteItem(packEditor, 'rosters', place)}>
          Delete
        </Button>
      </div>
    </Card>
  );
}

/** B6. */
export function Rosters(): ReactNode {
  const { rosters } = useChosenPack();
  const items = useRosterItems((mechs, wanted) => {
    const name = freeName(
      wanted,
      rosters.map((roster) => roster.name),
    );
    editPack(packEditor, (draft) => void draft.rosters.push({ id: uniqueId('roster'), name, plan: '', mechs }));
  });
  return (
    <PackPage>
      <div className="spread">
        <p className="muted">
          {rosters.length > 0
            ? 'The ready-made rosters that Quick game deals. To change a mech, copy its roster to the bench, and then replace it here.'
            : 'This pack has no ready-made rosters, so Quick game deals the kits.'}
        </p>
        <Menu label="Add a roster" items={items} />
      </div>
      <div className={styles.rosters}>
        {rosters.map((roster, place) => (
          <RosterEntry key={place} roster={roster} place={place} />
        ))}
      </div>
    </PackPage>
  );
}
