import type { ReactNode } from 'react';
import type { EventOf } from '../../../engine/campaign/model/events';
import { pilotOf } from '../../../engine/campaign/model/lookup';
import { RuleLink } from '../../../ui/kit/RuleLink';
import { Dice } from '../../../ui/tray/Die';
import { Portrait } from '../art/Portrait';
import type { StoryLine } from '../words/log';
import { healthOf } from './health';
import styles from './lately.module.css';
import { useStory } from './story';

/** N14. Harm to a pilot, or their roll at 0 HP. */
export function Blow({ line, event }: { line: StoryLine; event: EventOf<'harmed' | 'fateRolled'> }): ReactNode {
  const { scene } = useStory();
  const pilot = pilotOf(scene.state, event.pilot);
  const status = event.type === 'fateRolled' ? event.status : 'standing';
  return (
    <div className={styles.blow} data-fate={event.type === 'fateRolled' ? status : undefined}>
      <Portrait face={pilot.face} health={healthOf(scene, { hp: event.hp, status })} className={styles.face} />
      <p>
        {line.text} <RuleLink rule={line.rule} skipped />
      </p>
      <Dice dice={line.dice.flatMap((row) => row.dice)} />
    </div>
  );
}
