import type { ReactNode } from 'react';
import { assemble } from '../../../../engine/ironsprue/build/assemble';
import { buildFaults } from '../../../../engine/ironsprue/build/legality';
import { freshMech } from '../../../../engine/ironsprue/model/fresh';
import { emptyState } from '../../../../engine/ironsprue/model/state';
import type { Build } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { Sheet, Sheets } from '../../../../ui/bench/Paper';
import { DerivedStats } from './DerivedStats';
import { HeatTrack } from './HeatTrack';
import { PartsDiagram } from './PartsDiagram';
import { PilotCard } from './PilotCard';
import styles from './record-sheets.module.css';
import { Reference } from './Reference';
import { Weapons } from './Weapons';

interface RecordSheetsProps {
  pack: Pack;
  rosterName: string;
  /** Legal or not, but naming only what the pack has. */
  builds: Build[];
}

function RecordSheet({ pack, rosterName, builds, build }: RecordSheetsProps & { build: Build }): ReactNode {
  const spec = assemble(pack, build);
  // Alone and off the board, so that no Ability or support effect is counted into a printed number.
  const scene = { pack, state: emptyState() };
  const mech = freshMech({ id: 0, side: 0, rosterPlace: 0, spec, abilityThrough: null });
  const allies = builds.filter((other) => other.pilot !== build.pilot).map((other) => assemble(pack, other));
  // The reasons need not repeat the name at the top of the sheet.
  const faults = buildFaults(pack, { ...build, name: 'This mech' });
  return (
    <Sheet
      className={styles.sheet}
      name={spec.name}
      rosterName={rosterName}
      about={`${spec.parts.core.name}, ${spec.parts.core.class} class · ${pack.name} rules`}
      faults={faults}
    >
      <DerivedStats scene={scene} mech={mech} />
      <PartsDiagram scene={scene} mech={mech} />
      <Weapons scene={scene} mech={mech} />
      <div className={styles.pair}>
        <HeatTrack scene={scene} mech={mech} />
        <PilotCard scene={scene} mech={mech} allies={allies} />
      </div>
      <Reference scene={scene} mech={mech} />
    </Sheet>
  );
}

/** A roster on paper, one page a mech. */
export function RecordSheets(props: RecordSheetsProps): ReactNode {
  return (
    <Sheets>
      {props.builds.map((build, place) => (
        <RecordSheet key={place} {...props} build={build} />
      ))}
    </Sheets>
  );
}
