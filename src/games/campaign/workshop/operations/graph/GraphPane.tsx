import type { ReactNode } from 'react';
import { counted } from '../../../../../saves/words';
import { Menu } from '../../../../../ui/kit/Menu';
import { useOperation } from '../context';
import { addBattle, addEnding, addMission, addScene } from '../edits';
import { isWithin, openAt } from '../view';
import styles from './graph.module.css';
import { GraphView } from './GraphView';

const WHOLE = 'The whole operation';

/** The graph, under the choice of what it shows. */
export function GraphPane(): ReactNode {
  const open = useOperation();
  const { operation, mission, faults } = open;
  const missions = operation.missions.map(({ title, scenes }, place) => {
    const count = faults.filter(({ at }) => isWithin(at, ['missions', place])).length;
    return {
      label: `${place + 1}. ${title}`,
      note: count > 0 ? counted(count, 'fault') : counted(scenes.length, 'scene'),
      run: () => openAt(['missions', place]),
    };
  });
  const label = (mission !== null && missions[mission]?.label) || WHOLE;
  const inMission = (add: typeof addScene): { note?: string; run?: () => void } =>
    mission === null ? { note: 'Open a mission first' } : { run: () => add(open, mission) };
  const whole = { label: WHOLE, note: 'Missions, endings, characters, mechs and maps', run: () => openAt([]) };
  return (
    <>
      <div className={styles.bar}>
        <Menu label={label} name={`Show: ${label}`} items={[whole, null, ...missions]} />
        <Menu
          className={styles.add}
          label="Add"
          items={[
            { label: 'A scene', ...inMission(addScene) },
            { label: 'A battle', ...inMission(addBattle) },
            { label: 'A mission', run: () => addMission(open) },
            { label: 'An ending', run: () => addEnding(open) },
          ]}
        />
        <p className={styles.key} aria-hidden>
          <span>Success</span> <span>Failure</span>
        </p>
      </div>
      <GraphView />
    </>
  );
}
