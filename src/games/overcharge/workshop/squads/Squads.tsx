import type { ReactNode } from 'react';
import { SQUAD } from '../../../../engine/overcharge/model/state';
import { indexOf } from '../../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { type Build, MOST_PILOTS } from '../../../../engine/overcharge/pack/squad';
import { SKILLS } from '../../../../engine/overcharge/pack/terms';
import { sizeOf } from '../../../../engine/overcharge/squad/legality';
import { sum } from '../../../../engine/core/sum';
import { mechSpec, pilotSpec } from '../../../../engine/overcharge/unit/specs';
import type { FieldPath } from '../../../../saves/packs/values';
import { placeIn } from '../../../../store/packs/items';
import { Button } from '../../../../ui/kit/Button';
import { Card } from '../../../../ui/kit/Card';
import { NamedField } from '../../../../ui/workshop/Field';
import { FieldRow, NothingOpen } from '../../../../ui/workshop/maps/Pieces';
import { PackPage } from '../../../../ui/workshop/PackPage';
import { RemarksAt } from '../../../../ui/workshop/RemarksAt';
import { Portrait } from '../../art/Portrait';
import { SKILL_NAMES } from '../../words/labels';
import { ItemMenus } from '../ItemMenus';
import { useChosenPack } from '../packs';
import { addPilot, openSquad, removePilot, useSquadEditor } from './editor';
import { NewSquad } from './NewSquad';
import styles from './squads.module.css';

/** A build holds the pilot's points, and not the stat that they make with the frame's. */
const POINT_NAMES = Object.fromEntries(SKILLS.map((skill) => [skill, `${SKILL_NAMES[skill]} points`]));

interface BuildCardProps {
  pack: Pack;
  build: Build;
  path: FieldPath;
  onRemove: () => void;
}

function BuildCard({ pack, build, path, onRemove }: BuildCardProps): ReactNode {
  const [frame, owner] = [indexOf(pack).frames.get(build.frame), build.name];
  const { points, hands } = pack.numbers.build;
  const used = frame && [
    `Mounts ${sizeOf(pack, build.weapons)} of ${frame.mounts}`,
    `slots ${build.systems.length} of ${frame.slots}`,
    `points ${sum(SKILLS.map((skill) => build[skill]))} of ${points}`,
    `hands ${sizeOf(pack, build.pilotWeapons)} of ${hands}`,
  ];
  return (
    <Card as="section" quiet className={styles.build} aria-label={owner}>
      <div className={styles.figures}>
        {frame && <Portrait pack={pack} spec={mechSpec(pack, build)} side={SQUAD} />}
        <Portrait className={styles.pilot} pack={pack} spec={pilotSpec(pack, build)} side={SQUAD} />
      </div>
      <div className={styles.fields}>
        <FieldRow path={path} names={{ name: 'Mech', frame: 'Frame', ...POINT_NAMES }} owner={owner} />
        <NamedField path={[...path, 'weapons']} name="Weapons" owner={owner} />
        <NamedField path={[...path, 'systems']} name="Systems" owner={owner} />
        <FieldRow
          path={path}
          names={{ 'pilot.name': 'Pilot', 'pilot.face': 'Face', directive: 'Directive', pilotWeapons: 'Pilot weapons' }}
          owner={owner}
        />
        <RemarksAt as="p" path={path} />
        <div className="spread">
          <span className="muted">{used?.join(', ')}</span>
          <Button small aria-label={`Remove ${owner}`} onClick={onRemove}>
            Remove
          </Button>
        </div>
      </div>
    </Card>
  );
}

/** The ready-made squads, which Quick game, the bots and the Lab deal. */
export function Squads(): ReactNode {
  const pack = useChosenPack();
  const place = placeIn(pack.squads, useSquadEditor().squad);
  const [squad, path] = [pack.squads[place], ['squads', place]];
  const adder = <NewSquad pack={pack} />;
  if (!squad) return <NothingOpen>A pack needs a ready-made squad. {adder}</NothingOpen>;
  const notes = pack.squads.map(({ builds }) =>
    builds.map(({ frame }) => indexOf(pack).frames.get(frame)?.name ?? '?').join(', '),
  );
  return (
    <PackPage>
      <div className={styles.bar}>
        <ItemMenus list="squads" place={place} notes={notes} onOpen={openSquad}>
          {adder}
        </ItemMenus>
        {squad.builds.length < MOST_PILOTS && <Button onClick={() => addPilot(place)}>Add a pilot</Button>}
      </div>
      <div className={styles.plan}>
        <FieldRow path={path} names={{ name: 'Name', plan: 'How it wins' }} owner="Squad" />
      </div>
      <RemarksAt as="p" path={[...path, 'builds']} />
      {squad.builds.map((build, number) => (
        <BuildCard
          key={number}
          pack={pack}
          build={build}
          path={[...path, 'builds', number]}
          onRemove={() => removePilot(place, number)}
        />
      ))}
    </PackPage>
  );
}
