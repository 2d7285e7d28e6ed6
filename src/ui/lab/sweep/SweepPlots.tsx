import { type ReactNode, useState } from 'react';
import { capitalise } from '../../../engine/core/text';
import type { SweepFindings, SweptFigure } from '../../../sim/studies/sweep/findings';
import { aimOn } from '../../../sim/studies/sweep/text';
import { Button } from '../../kit/Button';
import { Card } from '../../kit/Card';
import { type Pickable, Picker } from '../settings/Picker';
import styles from './sweep.module.css';
import { SweepPlot } from './SweepPlot';

const HOW_TO_READ =
  'A line through a dot is its 95% interval, a green band is the figure’s aim, and the hollow dot is the value that the pack had.';

interface SweepPlotsProps {
  findings: SweepFindings;
  shown: readonly SweptFigure[];
  /** Whether the designer chose what is shown. */
  isChosen: boolean;
  /** With null, those that move most are shown. */
  onChoose: (figures: string[] | null) => void;
}

export function SweepPlots({ findings, shown, isChosen, onChoose }: SweepPlotsProps): ReactNode {
  // The list keeps the order that it opened in, with what was shown at its top.
  const [options, setOptions] = useState<Pickable[] | null>(null);
  const ids = shown.map(({ id }) => id);
  const open = (): void =>
    setOptions(
      [...new Set([...shown, ...findings.figures])].map((each) => ({ ...each, about: capitalise(aimOn(each) ?? '') })),
    );
  return (
    <Card aria-label="Plots" note={HOW_TO_READ}>
      <div className={styles.head}>
        <h3>{isChosen ? 'Your figures' : 'What moves most'}</h3>
        {isChosen && (
          <Button small onClick={() => onChoose(null)}>
            Show what moves most
          </Button>
        )}
        <Button small onClick={open}>
          Choose figures
        </Button>
      </div>
      <div className={styles.plots}>
        {shown.map((figure) => (
          <SweepPlot key={figure.id} figure={figure} rows={findings.rows} />
        ))}
      </div>
      {options && (
        <Picker
          several
          title="The figures to plot"
          placeholder="Search, such as survival"
          options={options}
          chosen={ids}
          onPick={(id) => onChoose(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id])}
          onClose={() => setOptions(null)}
        />
      )}
    </Card>
  );
}
