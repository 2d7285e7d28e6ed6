import { type ReactNode, useEffect } from 'react';
import type { Pack as TablePack } from '../../../engine/ironsprue/pack/pack';
import { sameContents } from '../../../saves/sameContents';
import { useAllPacks } from '../../../store/packs/choosing';
import { loadPacks } from '../../../store/packs/loading';
import { useShippedItems } from '../../../store/packs/shipped';
import { addressOf } from '../../../store/screen';
import { ButtonLink } from '../../../ui/kit/Button';
import { Card } from '../../../ui/kit/Card';
import { Menu } from '../../../ui/kit/Menu';
import { PackPage } from '../../../ui/workshop/PackPage';
import { isSound, packStore } from '../../ironsprue/workshop/packs';
import { useValue } from './forms/useValue';
import styles from './workshop.module.css';

/** Ironsprue's packs in this browser, the standard one first. */
export function useTablePacks(): TablePack[] {
  useEffect(() => void loadPacks(packStore), []);
  return useAllPacks(packStore);
}

/** Which of Ironsprue's packs the battles are fought under. */
export function Battles(): ReactNode {
  const [[table, setTable], packs] = [useValue<TablePack>(['table']), useTablePacks()];
  const stored = packs.map((pack) =>
    isSound(pack)
      ? { label: pack.name, run: () => setTable(pack) }
      : { label: pack.name, note: 'A draft, which has faults to mend' },
  );
  const shipped = useShippedItems(packStore, setTable);
  const original = packs.find(({ id }) => id === table.id);
  return (
    <PackPage>
      <Card quiet title="The rules of the table" className={styles.battles}>
        <p className="lead">
          Battles are fought under one of Ironsprue’s packs, with its parts, pilots, kits and maps.
        </p>
        <div className="row">
          <Menu label={table.name} name={`Pack for battles: ${table.name}`} items={[...stored, ...shipped]} />
          <ButtonLink href={addressOf('workshop', 'ironsprue')}>Ironsprue’s Workshop</ButtonLink>
        </div>
        <p className="muted">This pack holds its own copy, so it is whole wherever you send it.</p>
        {original && !sameContents(original, table) && (
          <p role="status">
            {original.name} has changed since it was copied. Choose it again to fight under it as it is now.
          </p>
        )}
      </Card>
    </PackPage>
  );
}
