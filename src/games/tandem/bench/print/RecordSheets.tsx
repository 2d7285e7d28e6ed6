import type { ReactNode } from 'react';
import type { Spec } from '../../../../engine/tandem/model/terms';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { Boxes } from '../../../../ui/bench/Boxes';
import { Printing, Sheets } from '../../../../ui/bench/Paper';
import { DiagramSheet } from '../../../../ui/bench/SheetParts';
import { crewFaults, type Roster } from '../../files/roster';
import { traitText } from '../../words/items';
import { TRAIT_NAMES } from '../../words/labels';
import type { CrewOnBench } from '../benchStore';
import { Diagram } from '../build/Diagram';
import { specOf } from '../specs';
import { CharacterCard } from './CharacterCard';
import { OrderList, Reference, SystemList } from './Lists';
import styles from './sheet.module.css';

const ROOM = 40;

function RecordSheet({ spec, rosterName, ...onBench }: CrewOnBench & { spec: Spec; rosterName: string }): ReactNode {
  const { pack, level, crew } = onBench;
  return (
    <DiagramSheet
      name={`${crew.pilot.name}'s ${spec.name}`}
      rosterName={rosterName}
      about={`Tandem, level ${level} · ${pack.name}`}
      faults={crewFaults(pack, crew, level)}
      diagram={<Diagram pack={pack} spec={spec} />}
      gauges={
        <>
          <h3>Metal {spec.metal}</h3>
          <Boxes count={spec.metal} room={ROOM} label="Metal" />
          <h3>Heat {spec.heat}</h3>
          <Boxes count={spec.heat} room={ROOM} label="Heat" />
          <h3>Move {spec.move}</h3>
          {spec.trait !== 'none' && (
            <p>
              <b>{TRAIT_NAMES[spec.trait]}.</b> {traitText(pack, spec.trait)}
            </p>
          )}
        </>
      }
    >
      <div className={styles.halves}>
        <CharacterCard {...onBench} seat="pilot" bonus={spec.prowess} />
        <CharacterCard {...onBench} seat="operator" bonus={spec.precision} />
      </div>
      <SystemList pack={pack} spec={spec} />
      <OrderList {...onBench} />
      <Reference pack={pack} />
    </DiagramSheet>
  );
}

/** A roster on paper, one page a crew. Stats are rolled at the table, so they are left blank. */
export function RecordSheets({ pack, roster }: { pack: Pack; roster: Roster }): ReactNode {
  const { name, level } = roster;
  const crews = roster.crews.map((crew) => ({ crew, spec: specOf({ pack, level, crew }) }));
  const missing = crews.flatMap(({ crew, spec }) => (spec ? [] : `The pack lacks ${crew.pilot.name}'s chassis.`));
  return (
    <>
      <Printing disabled={missing.length === crews.length} missing={missing.join(' ')} />
      <Sheets>
        {crews.map(
          ({ crew, spec }, place) =>
            spec && <RecordSheet key={place} {...{ pack, level, crew, spec }} rosterName={name} />,
        )}
      </Sheets>
    </>
  );
}
