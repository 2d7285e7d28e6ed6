import { type ReactNode, useEffect } from 'react';
import type { Operation } from '../../../../../engine/campaign/operation/operation';
import { type Build, buildSchema } from '../../../../../engine/ironsprue/pack/buildSchema';
import { Menu } from '../../../../../ui/kit/Menu';
import { FieldRow } from '../../../../../ui/workshop/maps/Pieces';
import { RemarksAt } from '../../../../../ui/workshop/RemarksAt';
import { loadRosters, useRosters } from '../../../../ironsprue/bench/rosters';
import { TUNED_NAMES } from '../../../../ironsprue/words/tuning';
import { mechsNamed } from '../../../words/operation/choices';
import { List } from '../../forms/List';
import { type FormProps, OptionalPart } from '../../forms/Part';
import { useValue } from '../../forms/useValue';
import { useChosenPack } from '../../packs';
import { freeId } from '../blanks';
import { useOperation } from '../context';
import { Fold, unfold } from './Fold';
import styles from './page.module.css';
import { FileId } from './PlaceForms';

const PARTS = {
  pilot: 'Flies as',
  chassis: 'Chassis',
  head: 'Head',
  rightArm: 'Right arm',
  leftArm: 'Left arm',
  legs: 'Legs',
  back: 'Back',
  rightHand: 'Right hand',
  leftHand: 'Left hand',
};

const LOADS = { rightHand: 'Right hand’s load', leftHand: 'Left hand’s load', back: 'Back’s load' };

const TUNING = { ...TUNED_NAMES, stress: 'Off Stress rolls' };

/** The kits, the ready-made rosters' mechs, and those that are finished on Ironsprue's bench. */
function useBuilds(): { label: string; note: string; build: Build }[] {
  const { kits, rosters } = useChosenPack().table;
  useEffect(() => void loadRosters(), []);
  const own = useRosters((shelf) => shelf.rosters).map(({ roster }) => roster);
  return [{ name: 'A kit', mechs: kits }, ...own, ...rosters].flatMap(({ name, mechs }) =>
    mechs.flatMap((draft) => {
      const build = buildSchema.safeParse(draft).data;
      return build ? { label: build.name, note: name, build } : [];
    }),
  );
}

function MechForm({ path, owner, builds }: FormProps & { builds: ReturnType<typeof useBuilds> }): ReactNode {
  const at = [...path, 'build'];
  const [{ name }, setBuild] = useValue<Build>(at);
  const rebuilds = builds.map(({ build, ...item }) => ({ ...item, run: () => setBuild({ ...build, name }) }));
  return (
    <>
      <FieldRow path={path} names={{ 'build.name': 'Name', pilotName: 'Its pilot’s name' }} owner={owner} />
      <RemarksAt as="p" path={at} />
      <FieldRow path={at} names={PARTS} owner={owner} />
      <FieldRow path={[...at, 'loads']} names={LOADS} owner={owner} />
      <div className={styles.inline}>
        <Menu label="Rebuild it as" items={rebuilds} />
      </div>
      <OptionalPart path={[...path, 'tuning']} title="Added to its stats" adding="Add to its stats" fresh={{}}>
        <FieldRow path={[...path, 'tuning']} names={TUNING} owner={owner} />
      </OptionalPart>
      <FileId path={path} owner={owner} />
    </>
  );
}

/** The enemies and the allies that battles field. */
export function Mechs({ path }: FormProps): ReactNode {
  const [{ operation }, builds] = [useOperation(), useBuilds()];
  const [{ mechs }, names] = [operation, mechsNamed(operation)];
  const kinds = builds.map(({ build, ...kind }) => ({ ...kind, item: { id: freeId('mech', mechs), build } }));
  return (
    <List<Operation['mechs'][number]>
      path={path}
      noun="mech"
      adding="Add a mech"
      fresh={{ kinds }}
      onAdd={unfold(path)}
    >
      {({ build, pilotName }, at) => (
        <Fold path={at} title={names[Number(at.at(-1))]?.name ?? build.name} note={pilotName}>
          <MechForm path={at} owner="Mech" builds={builds} />
        </Fold>
      )}
    </List>
  );
}
