import type { ReactNode } from 'react';
import { reservesFor } from '../../../../engine/campaign/checks/preview';
import { isUnrolled } from '../../../../engine/campaign/checks/resolve';
import type { OpenCheck } from '../../../../engine/campaign/model/state';
import type { Held } from '../../../../engine/campaign/model/terms';
import { Button } from '../../../../ui/kit/Button';
import { ButtonRow } from '../../../../ui/kit/Choices';
import { ReserveIcon } from '../../art/Icons';
import { useStory } from '../story';
import styles from './check.module.css';

interface AidsProps {
  check: OpenCheck;
  /** The key of the reserve that will give Accuracy. */
  chosen: number | undefined;
  onChoose: (key: number | undefined) => void;
}

const oneOfEach = (reserves: readonly Held[]): Held[] =>
  reserves.filter((held) => reserves.find(({ name }) => name === held.name) === held);

/** N22. The reserves that could give a check Accuracy, or spare it. */
export function Aids({ check, chosen, onChoose }: AidsProps): ReactNode {
  const { scene, give } = useStory();
  const fitting = reservesFor(scene, check);
  const [accuracy, spare] = [oneOfEach(fitting.accuracy), isUnrolled(check) ? oneOfEach(fitting.spare) : []];
  if (accuracy.length + spare.length === 0) return null;
  return (
    <ButtonRow className={styles.aids} role="group" aria-label="Reserves that fit">
      {accuracy.map(({ key, name, reserve }) => (
        <Button
          key={key}
          small
          aria-pressed={key === chosen}
          onClick={() => onChoose(key === chosen ? undefined : key)}
        >
          <ReserveIcon reserve={reserve ?? undefined} size={18} /> Use {name} for +d6
        </Button>
      ))}
      {spare.map(({ key, name, reserve }) => (
        <Button key={key} small onClick={() => give([{ type: 'spare', reserve: key }])}>
          <ReserveIcon reserve={reserve ?? undefined} size={18} /> Use {name} to succeed with no roll
        </Button>
      ))}
    </ButtonRow>
  );
}
