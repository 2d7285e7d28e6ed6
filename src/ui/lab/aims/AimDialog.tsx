import { type ReactNode, type SyntheticEvent, useState } from 'react';
import type { Aim } from '../../../engine/core/aims';
import { present } from '../../../engine/core/inconsistency';
import { capitalise } from '../../../engine/core/text';
import { judgeFigure, rangeText, READING_NAMES, targetOf } from '../../../sim/aims';
import { figureText, findFigure, intervalText } from '../../../sim/figures';
import { Button } from '../../kit/Button';
import { Choices } from '../../kit/Choices';
import { Modal } from '../../kit/Modal';
import { Toggle } from '../../kit/Toggle';
import styles from './aims.module.css';
import { useAims } from './context';
import { readAim, typedBound } from './typedAim';

interface AimDialogProps {
  figure: string;
  aim?: Aim;
  modes?: readonly string[];
  onClose: () => void;
}

const BOUNDS = ['At least', 'At most'] as const;

/** Sets the aim on a figure or a group, and whether a figure is the headline. */
export function AimDialog({ figure: id, aim: was, modes, onClose }: AimDialogProps): ReactNode {
  const { pack, known, measured, edit } = useAims();
  const [{ name, kind }] = useState(() => present(targetOf(known, id), 'figure'));
  const [typed, setTyped] = useState<[string, string]>([typedBound(was?.least, kind), typedBound(was?.most, kind)]);
  const [mode, setMode] = useState(was ? was.mode : measured?.mode);
  const [exclusive, setExclusive] = useState(was?.exclusive ?? false);
  const [pinned, setPinned] = useState(pack.headline === id);
  const [figure, row] = [findFigure(known, id), measured?.rows.find((each) => each.id === id && each.value !== null)];
  const is = readAim({ figure: id, exclusive, mode }, kind, typed);
  const judged = typeof is === 'object' && figure && row && judgeFigure(is, figure, row);

  const save = (aim: Aim | undefined): void => {
    edit({ was, is: aim, headline: pinned ? id : pack.headline === id ? undefined : pack.headline });
    onClose();
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (typeof is !== 'string') save(is);
  };
  return (
    <Modal title={name} onClose={onClose}>
      <form className={styles.form} noValidate onSubmit={submit}>
        {row && (
          <p>
            In this run: <b>{figureText(kind, row.value)}</b>
            {row.low !== null && <span className="muted"> (95% interval {intervalText(row)})</span>}
          </p>
        )}
        <div className={styles.bounds}>
          {BOUNDS.map((label, at) => (
            <label key={label}>
              {label}
              <span className="row">
                <input
                  type="text"
                  inputMode="decimal"
                  autoFocus={at === 0}
                  maxLength={20}
                  placeholder="Any"
                  value={typed[at]}
                  onChange={({ target: { value } }) => setTyped(at === 0 ? [value, typed[1]] : [typed[0], value])}
                />
                {kind === 'share' && '%'}
              </span>
            </label>
          ))}
        </div>
        <p role="status" className={typeof is === 'string' ? 'bad' : 'muted'}>
          {typeof is === 'object' ? `The aim is ${rangeText(is, kind)}.` : (is ?? 'With both empty, there is no aim.')}
          {judged && ` ${READING_NAMES[judged.reading]}.`}
        </p>
        {modes && (
          <Choices
            label="Judged on"
            choices={[...modes, undefined].map((value) => ({
              value,
              label: value ? `${capitalise(value)}s` : 'Either',
            }))}
            value={mode}
            onChoose={setMode}
          />
        )}
        {was?.exclusive && (
          <Toggle
            label="The bounds themselves miss"
            tip="Under or over, and not equal."
            on={exclusive}
            onChange={setExclusive}
          />
        )}
        {figure && (
          <Toggle
            label="Pin as the headline"
            tip="It then leads the verdict of every run."
            on={pinned}
            onChange={setPinned}
          />
        )}
        <div className="spread">
          <Button type="submit" primary side={0} disabled={typeof is === 'string'}>
            Save
          </Button>
          {was && <Button onClick={() => save(undefined)}>Remove the aim</Button>}
        </div>
      </form>
    </Modal>
  );
}
