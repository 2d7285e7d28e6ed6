import { type ReactNode, useState } from 'react';
import { MOST_TRIAL_RESERVES } from '../../../../engine/campaign/model/commands';
import { placesListed } from '../../../../engine/campaign/operation/routeFaults';
import { Button } from '../../../../ui/kit/Button';
import { ButtonRow } from '../../../../ui/kit/Choices';
import { Modal } from '../../../../ui/kit/Modal';
import { More } from '../../fields/Labelled';
import { Stepper } from '../../fields/Stepper';
import { startDealt } from '../../start';
import { marksOf } from '../../words/operation/advice';
import { useChosenPack, withPlayablePack } from '../packs';
import { useOperation } from './context';
import styles from './operations.module.css';
import { isWithin } from './view';

/** Plays from the open scene, battle or mission, with a dealt company. From any other page, it plays from the start. */
export function TrialDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [pack, { operation, page }] = [useChosenPack(), useOperation()];
  const places = placesListed(operation).filter(({ kind }) => kind !== 'ending');
  const place = places.findLast(({ at }) => isWithin(page, at)) ?? places[0];
  const { mostLevel } = pack.numbers.pilot;
  const [level, setLevel] = useState(Math.min(mostLevel, Number(place?.at[1])));
  const [marks, setMarks] = useState(new Map<string, number>());
  const [reserves, setReserves] = useState<string[]>([]);
  if (!place) return null;
  const { missions } = operation;
  const here = marksOf({ ...operation, missions: missions.filter((_, at) => at === place.at[1]), endings: [] }).read;
  const read = [...marksOf(operation).read.keys()].sort();
  const groups = Object.entries({
    'Marks that this mission reads': read.filter((mark) => here.has(mark)),
    'Other marks': read.filter((mark) => !here.has(mark)),
  }).filter(([, group]) => group.length > 0);
  const toggle = (id: string): void =>
    setReserves(
      reserves.includes(id)
        ? reserves.filter((other) => other !== id)
        : [...reserves, id].slice(0, MOST_TRIAL_RESERVES),
    );
  const play = (): void => {
    const trial = { at: place.id, level, marks: Object.fromEntries(marks), reserves };
    onClose();
    withPlayablePack((playable) => startDealt(playable, playable === pack ? { operation: operation.id, trial } : {}));
  };
  return (
    <Modal title={`Play from ${place.title}`} className={styles.dialog} onClose={onClose}>
      <p>
        A ready-made company begins at this {place.kind}. The trial keeps its own copy of the operation as it is now.
      </p>
      <Stepper label="Level" value={level} most={mostLevel} onChange={setLevel} />
      {groups.map(([title, group]) => (
        <More key={title} label={`${title} (${group.filter((mark) => marks.get(mark)).length} set)`}>
          <div className={styles.marks}>
            {group.map((mark) => (
              <Stepper
                key={mark}
                label={mark}
                value={marks.get(mark) ?? 0}
                least={-99}
                most={99}
                onChange={(value) => setMarks(new Map(marks).set(mark, value))}
              />
            ))}
          </div>
        </More>
      ))}
      <More label={`Reserves held (${reserves.length})`}>
        <ButtonRow role="group" aria-label="Reserves">
          {pack.reserves.map(({ id, name }) => (
            <Button key={id} aria-pressed={reserves.includes(id)} onClick={() => toggle(id)}>
              {name}
            </Button>
          ))}
        </ButtonRow>
      </More>
      <Button primary autoFocus onClick={play}>
        Play
      </Button>
    </Modal>
  );
}
