import { type ReactNode, useState } from 'react';
import { sum } from '../../engine/core/sum';
import { counted } from '../../saves/words';
import type { Heat, HeatLayer } from '../../sim/heat';
import { percentage, type Subject } from '../../sim/standings';
import { type Choice, Choices } from '../kit/Choices';
import { Stats } from '../kit/Stats';
import { useMeasured } from './aims/context';
import styles from './heat-map.module.css';
import { LabColumn } from './LabTabs';

const LAYERS: Choice<HeatLayer>[] = [
  { value: 'stood', label: 'Where mechs stand' },
  { value: 'died', label: 'Where they die' },
];
const STEPS = [1, 2, 3, 4, 5, 6];
const KEY_WIDTH = 32;

/** A hotter cell is both larger and darker, so the terrain shows round the cool ones and colour is not the only sign. */
const scaleOf = (step: number): number => 0.14 + (0.8 * step) / STEPS.length;
const fillOf = (step: number): string =>
  `color-mix(in oklab, #b3202c ${((step - 1) / (STEPS.length - 1)) * 100}%, var(--beacon))`;

/** A map as its game draws it. */
export interface HeatBoard {
  width: number;
  height: number;
  terrain: ReactNode;
  /** A cell's outline, at a share of its full size. */
  cellPath: (cell: number, scale: number) => string;
  facts: Record<string, string | number>;
}

interface HeatMapProps<M> {
  maps: readonly M[];
  /** The ID of the map to show first. */
  first?: string;
  cell: 'hex' | 'square';
  /** What the game calls a mech's turn. */
  turn: string;
  boardOf: (map: M, layer: HeatLayer) => HeatBoard | undefined;
}

export function HeatMap<M extends Subject & Heat>({ maps, first, cell, turn, boardOf }: HeatMapProps<M>): ReactNode {
  const [id, setId] = useState(first);
  const [layer, setLayer] = useState<HeatLayer>('stood');
  const { rows } = useMeasured();
  const map = maps.find((each) => each.id === id) ?? maps[0];
  const board = map && boardOf(map, layer);
  if (!map || !board) return null;
  const used = rows.find((row) => row.id === `boardUsed.${map.id}`);
  const facts = { ...board.facts, ...(used && { 'Board used in a game': percentage(used.value) }) };
  const counts = map[layer];
  const most = Math.max(0, ...counts);
  const noun = layer === 'stood' ? turn : 'kill';
  const stepOf = (count: number): number => Math.ceil(Math.sqrt(count / Math.max(1, most)) * STEPS.length);
  return (
    <div className={styles.map}>
      <svg
        viewBox={`0 0 ${board.width} ${board.height}`}
        role="img"
        aria-label={`${map.name}: a heat map of ${counted(sum(counts), noun)}`}
      >
        {board.terrain}
        {STEPS.map((step) => (
          <path
            key={step}
            className={styles.heat}
            style={{ fill: fillOf(step) }}
            d={counts.map((count, at) => (stepOf(count) === step ? board.cellPath(at, scaleOf(step)) : '')).join('')}
          />
        ))}
      </svg>
      <LabColumn>
        <Choices
          label="Map shown"
          choices={maps.map((each) => ({ value: each.id, label: each.name }))}
          value={map.id}
          onChoose={setId}
        />
        <Choices label="Heat map" choices={LAYERS} value={layer} onChoose={setLayer} />
        <p>
          <span className={styles.key} data-cell-shape={cell} aria-hidden>
            {STEPS.map((step) => (
              <i key={step} style={{ background: fillOf(step), width: KEY_WIDTH * scaleOf(step) }} />
            ))}
          </span>
          <small className="muted">
            The hottest {cell} saw {counted(most, noun)}.
          </small>
        </p>
        <Stats rows className={styles.facts} items={Object.entries(facts)} />
      </LabColumn>
    </div>
  );
}
