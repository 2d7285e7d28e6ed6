import type { ReactNode } from 'react';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { counted } from '../../../../saves/words';
import { Button } from '../../../../ui/kit/Button';
import { Choices } from '../../../../ui/kit/Choices';
import { Menu } from '../../../../ui/kit/Menu';
import { EditorBar } from '../../../../ui/workshop/maps/MapBar';
import { faultsOf } from '../../files/faults';
import { playMission } from '../play';
import { type OpenMission, openMission, useMissionEditor } from './editor';
import { addBattle, copyMission, deleteBattle, deleteMission, moveMission, newMission } from './edits';
import styles from './missions.module.css';

const MOST_BATTLES = 3;
const STORY = -1;

/** Which mission and which of its battles is open. */
export function MissionBar({ pack, open }: { pack: Pack; open: OpenMission }): ReactNode {
  const { mission, place, number } = open;
  const onStory = useMissionEditor(({ battle }) => battle === null);
  const missions = pack.missions.map(({ id, name, battles }, at) => ({
    label: `${at + 1}. ${name}`,
    note: faultsOf(pack).some((fault) => fault.at[0] === 'missions' && fault.at[1] === at)
      ? 'Has a fault'
      : counted(battles.length, 'battle'),
    run: () => openMission(id, 0),
  }));
  const { length } = mission.battles;
  const actions = [
    { label: 'Add a battle', run: length < MOST_BATTLES ? () => addBattle(open) : undefined },
    { label: 'Delete this battle', run: length > 1 && !onStory ? () => deleteBattle(open) : undefined },
    null,
    { label: 'Move the mission earlier', run: place > 0 ? () => moveMission(open, -1) : undefined },
    { label: 'Move the mission later', run: place + 1 < missions.length ? () => moveMission(open, 1) : undefined },
    { label: 'Copy this mission', run: () => copyMission(open) },
    { label: 'Delete this mission', run: () => deleteMission(open) },
  ];
  const pages = [
    { value: STORY, label: 'Story' },
    ...mission.battles.map((_, value) => ({ value, label: `Battle ${value + 1}` })),
  ];
  return (
    <EditorBar play="Play this mission" onPlay={() => playMission(mission)}>
      <Menu
        className={styles.missions}
        label={missions[place]?.label ?? ''}
        name={`Open a mission: ${mission.name}`}
        items={missions}
      />
      <Button onClick={newMission}>New mission</Button>
      <Menu label="Edit" items={actions} />
      <Choices
        className={styles.pages}
        label="Part of the mission"
        choices={pages}
        value={onStory ? STORY : number}
        onChoose={(page) => openMission(mission.id, page === STORY ? null : page)}
      />
    </EditorBar>
  );
}
