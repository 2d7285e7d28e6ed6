import { type ReactNode, useMemo, useState } from 'react';
import { present } from '../../../engine/core/inconsistency';
import { isComplete } from '../../../engine/ironsprue/build/assemble';
import { buildFaults, rosterFaults } from '../../../engine/ironsprue/build/legality';
import type { Build, DraftBuild } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { BenchLayout } from '../../../ui/bench/BenchLayout';
import { Printing } from '../../../ui/bench/Paper';
import { SearchMenu } from '../../../ui/bench/SearchMenu';
import { useBenchOpening } from '../../../ui/bench/useBenchOpening';
import { tabId } from '../../../ui/kit/AppBarTabs';
import { PackChoice } from '../../../ui/workshop/PackChoice';
import { packEditor } from '../workshop/packEditor';
import { useChosenPack } from '../workshop/packs';
import { Bays } from './Bays';
import styles from './bench.module.css';
import { BenchBar, TABS } from './BenchBar';
import { bench, benchEditing, openBench, useBench } from './benchStore';
import { CustomItemsDialog, CustomItemsLine } from './CustomItems';
import { TestDrive } from './drive/TestDrive';
import { EditingContext, type MechAtPlace } from './editing';
import { Editor } from './editor/Editor';
import { resolveRoster } from './itemOrigins';
import { RecordSheets } from './print/RecordSheets';
import { FiringRange } from './range/FiringRange';
import { takeRangeRequest } from './rangeRequest';
import { RefitBar } from './refit/RefitBar';
import { takeRefitRequest } from './refit/refitting';
import { RosterPuzzle } from './RosterPuzzle';
import { useRosters } from './rosters';
import { sharing } from './sharing';
import { TestEdit } from './TestEdit';

interface TabProps extends MechAtPlace {
  rosterName: string;
}

const whyIncomplete = (pack: Pack, build: DraftBuild): string =>
  buildFaults(pack, build)
    .filter(({ rule }) => rule === 'B2')
    .map(({ message }) => message)
    .join(' ');

/** Shows its children for a whole mech, and otherwise what the mech lacks. */
function IfComplete({ pack, build, place, children }: TabProps & { children: (build: Build) => ReactNode }): ReactNode {
  if (isComplete(pack, build)) return children(build);
  return (
    <div className={styles.unfinished}>
      <p className="lead">{whyIncomplete(pack, build)} Finish it under Build first.</p>
      <CustomItemsLine pack={pack} place={place} />
    </div>
  );
}

function Range(props: TabProps): ReactNode {
  const { pack, mechs, rosterName } = props;
  const stored = useRosters((store) => store.rosters);
  const openKey = useBench(({ open }) => open?.storageKey.key);
  const others = useMemo(() => {
    const closed = stored.filter(({ storageKey }) => storageKey.key !== openKey);
    const groups = [
      { name: 'Kits', mechs: pack.kits },
      { name: rosterName, mechs },
      ...closed.map(({ roster }) => resolveRoster(pack, roster)),
      ...pack.rosters,
    ];
    return groups.flatMap(({ name, mechs }) =>
      mechs.flatMap((build) => (isComplete(pack, build) ? [{ group: name, build }] : [])),
    );
  }, [pack, mechs, rosterName, stored, openKey]);
  return <IfComplete {...props}>{(build) => <FiringRange pack={pack} build={build} others={others} />}</IfComplete>;
}

function Sheets({ pack, mechs, rosterName }: TabProps): ReactNode {
  const left = mechs.filter((build) => !isComplete(pack, build)).map((build) => whyIncomplete(pack, build));
  return (
    <>
      <Printing disabled={left.length === mechs.length} missing={left.join(' ')}>
        {left.length > 0 && <CustomItemsLine pack={pack} />}
      </Printing>
      <RecordSheets pack={pack} rosterName={rosterName} builds={mechs.filter((build) => isComplete(pack, build))} />
    </>
  );
}

const PANELS: Record<(typeof TABS)[number], (props: TabProps) => ReactNode> = {
  Build: (props) => (
    <Editor {...props}>
      <CustomItemsLine pack={props.pack} place={props.place} />
    </Editor>
  ),
  Roster: RosterPuzzle,
  'Firing range': Range,
  'Test drive': (props) => (
    <IfComplete {...props}>{(build) => <TestDrive pack={props.pack} build={build} />}</IfComplete>
  ),
  'Record sheets': Sheets,
};

export default function Bench(): ReactNode {
  const pack = useChosenPack();
  const open = useBench((shown) => shown.open);
  const [tab, setTab] = useState<string>(tabId(TABS[0]));
  const ready = useBenchOpening(pack, openBench, sharing.followLink, () => {
    takeRefitRequest();
    if (takeRangeRequest(pack)) setTab(tabId('Firing range'));
  });
  const stored = open?.roster;
  const roster = useMemo(() => stored && resolveRoster(pack, stored), [pack, stored]);
  if (!open || !roster || !ready) return null;
  const { place } = open;
  const { name, mechs } = roster;
  const props = { pack, rosterName: name, mechs, place, build: present(mechs[place], 'such mech') };
  return (
    <BenchLayout
      rosterName={name}
      tab={tab}
      onTab={setTab}
      bar={
        <>
          <BenchBar pack={pack} roster={open.roster} />
          <RefitBar pack={pack} />
          <CustomItemsDialog pack={pack} roster={open.roster} />
        </>
      }
      bays={<Bays {...props} />}
      trials={
        <>
          <PackChoice editor={packEditor} />
          <TestEdit pack={pack} roster={open.roster} />
          <SearchMenu system="ironsprue" bench={bench} bar={rosterFaults(pack, mechs)[0]?.message} />
        </>
      }
      panels={Object.fromEntries(
        Object.entries(PANELS).map(([tab, Panel]) => [
          tab,
          <EditingContext key={tab} value={benchEditing}>
            <Panel {...props} />
          </EditingContext>,
        ]),
      )}
    />
  );
}
