import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Button } from '../../kit/Button';
import { Choices } from '../../kit/Choices';
import { useKeys } from '../../kit/useKeys';
import styles from './maps.module.css';

interface MapToolsProps<T extends string> {
  /** Each tool, with how it is used. The number keys choose them in this order. */
  hints: Readonly<Record<T, string>>;
  tool: T;
  onChoose: (tool: T) => void;
  /** The chosen tool's settings. */
  children: ReactNode;
}

export function MapTools<T extends string>({ hints, tool, onChoose, children }: MapToolsProps<T>): ReactNode {
  const tools = Object.keys(hints) as T[];
  useKeys(Object.fromEntries(tools.map((each, place) => [String(place + 1), () => onChoose(each)])));
  return (
    <section className={styles.tools} aria-label="Tools">
      <Choices
        label="Tool"
        choices={tools.map((value) => ({ value, label: value }))}
        value={tool}
        onChoose={onChoose}
      />
      <p className={clsx('muted', styles.hint)}>{hints[tool]}</p>
      {children}
    </section>
  );
}

interface PaletteProps<T extends string> {
  label?: string;
  terrains: readonly T[];
  names: Readonly<Record<T, string>>;
  swatch: (terrain: T) => ReactNode;
  value: T;
  onChoose: (terrain: T) => void;
}

export function Palette<T extends string>({
  label = 'Terrain to paint',
  terrains,
  names,
  swatch,
  value,
  onChoose,
}: PaletteProps<T>): ReactNode {
  return (
    <div className={styles.palette} role="group" aria-label={label}>
      {terrains.map((terrain) => (
        <Button key={terrain} aria-pressed={terrain === value} onClick={() => onChoose(terrain)}>
          {swatch(terrain)}
          {names[terrain]}
        </Button>
      ))}
    </div>
  );
}

interface BrushSizesProps {
  /** Smallest first. The square brackets step through them. */
  labels: readonly string[];
  size: number;
  shown: boolean;
  onChoose: (size: number) => void;
}

export function BrushSizes({ labels, size, shown, onChoose }: BrushSizesProps): ReactNode {
  useKeys({ '[': () => onChoose(Math.max(0, size - 1)), ']': () => onChoose(Math.min(labels.length - 1, size + 1)) });
  if (!shown) return null;
  return (
    <>
      <h3>Brush</h3>
      <Choices
        label="Brush"
        choices={labels.map((label, value) => ({ value, label }))}
        value={size}
        onChoose={onChoose}
      />
    </>
  );
}

/** How much is seen from the cell that is looked from, and the way to stop looking from a fixed one. */
export function SightShare({ share, onHide }: { share?: number; onHide?: () => void }): ReactNode {
  useKeys({ escape: () => onHide?.() });
  return (
    <>
      {share !== undefined && <b>{Math.round(100 * share)}% of the ground is in sight.</b>}
      {onHide && (
        <Button onClick={onHide}>
          Hide sight <kbd>Esc</kbd>
        </Button>
      )}
    </>
  );
}
