import type { ReactNode } from 'react';
import { pilotOf } from '../../../../engine/campaign/model/lookup';
import type { OpenCheck } from '../../../../engine/campaign/model/state';
import { percent } from '../../../../saves/words';
import { Button } from '../../../../ui/kit/Button';
import { useKeys } from '../../../../ui/kit/useKeys';
import { Portrait } from '../../art/Portrait';
import { healthOf } from '../health';
import { useStory } from '../story';
import styles from './check.module.css';
import { type Choice, forecastOf, withRoller } from './choice';

interface RollersProps {
  check: OpenCheck;
  choice: Choice;
  onChoose: (choice: Choice) => void;
}

/** N3. Who rolls and who helps, each with the odds that they would have. */
export function Rollers({ check, choice, onChoose }: RollersProps): ReactNode {
  const { scene } = useStory();
  useKeys(Object.fromEntries(check.among.map((id, at) => [at + 1, () => onChoose(withRoller(choice, id))])));
  return (
    <div className={styles.rollers} role="group" aria-label="Who rolls and who helps">
      {check.among.map((id, at) => {
        const pilot = pilotOf(scene.state, id);
        const [rolls, helps] = [choice.pilot === id, choice.helpers.includes(id)];
        const chance = percent(forecastOf(scene, check, withRoller(choice, id)).odds.success);
        const helpers = helps ? choice.helpers.filter((other) => other !== id) : [...choice.helpers, id].sort();
        return (
          <div key={id} className={styles.roller} data-rolls={rolls}>
            <button
              type="button"
              aria-pressed={rolls}
              aria-keyshortcuts={String(at + 1)}
              aria-label={`${pilot.name} rolls: ${chance}`}
              onClick={() => onChoose(withRoller(choice, id))}
            >
              <Portrait face={pilot.face} health={healthOf(scene, pilot)} />
              <b className="clip">{pilot.name}</b>
              <span>{chance}</span>
            </button>
            {rolls ? (
              <strong aria-hidden>Rolls</strong>
            ) : (
              <Button
                small
                aria-pressed={helps}
                aria-label={`${pilot.name} helps`}
                onClick={() => onChoose({ ...choice, helpers })}
              >
                {helps ? 'Helps' : 'Stays out'}
              </Button>
            )}
          </div>
        );
      })}
    </div>
  );
}
