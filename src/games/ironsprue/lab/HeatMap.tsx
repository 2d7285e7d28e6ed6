import { type ReactNode, useState } from 'react';
import { ALL_HEXES } from '../../../engine/core/hex';
import { boardOf } from '../../../engine/ironsprue/board/map';
import { sum } from '../../../engine/core/sum';
import { counted } from '../../../saves/words';
import { percentage } from '../../../sim/standings';
import { TerrainLayer } from '../board/TerrainLayer';
import { BOARD_HEIGHT, BOARD_WIDTH, HEX_RADIUS, hexPath } from '../board/layout';
import { Zones } from '../board/Zones';
import { type Choice, Choices } from '../../../ui/kit/Choices';
import { mean, type PanelProps } from './panel';
import { Stats } from '../../../ui/kit/Stats';
import { LabColumn } from '../../../ui/lab/LabTabs';
import styles from './heat-map.module.css';

type Layer = 'stood' | 'died';

const LAYERS: Choice<Layer>[] = [
  { value: 'stood', label: 'Where mechs stand' },
  { value: 'died', label: 'Where they die' },
];
const NOUNS: Record<Layer, string> = { stood: 'activation', died: 'kill' };
const STEPS = [1, 2, 3, 4, 5, 6];

/** A hotter hex is both larger and darker, so the terrain shows round the cool ones and colour is not the only sign. */
const radiusOf = (step: number): number => HEX_RADIUS * (0.14 + (0.8 * step) / STEPS.length);
const fillOf = (step: number): string =>
  `color-mix(in oklab, #b3202c ${((step - 1) / (STEPS.length - 1)) * 100}%, var(--beacon))`;

export function HeatMap({ pack, results }: PanelProps): ReactNode {
  const [id, setId] = useState<string>();
  const [layer, setLayer] = useState<Layer>('stood');
  const standing = results.maps.find((each) => each.id === id) ?? results.maps[0];
  const map = pack.maps.find((each) => each.id === standing?.id);
  if (!standing || !map) return null;
  const board = boardOf(map);
  const counts = standing[layer];
  const [most, all] = [Math.max(0, ...counts), sum(counts)];
  const stepOf = (count = 0): number => Math.ceil(Math.sqrt(count / Math.max(1, most)) * STEPS.length);
  const inZones = sum(board.zones.flat().map((hex) => counts[hex] ?? 0));
  const facts = {
    Games: standing.games,
    'Placing first wins': percentage(standing.firstPlacer.winRate),
    'Kills in a game': mean(standing.kills),
    'Wipe-outs': percentage(standing.wipeRate),
    [`${layer === 'stood' ? 'Activations ended' : 'Kills'} in a zone`]: percentage(all > 0 ? inZones / all : null),
  };
  return (
    <div className={styles.map}>
      <svg
        viewBox={`0 0 ${BOARD_WIDTH} ${BOARD_HEIGHT}`}
        role="img"
        aria-label={`${map.name}: a heat map of ${counted(all, NOUNS[layer])}`}
      >
        <TerrainLayer board={board} />
        <Zones board={board} />
        {STEPS.map((step) => (
          <path
            key={step}
            className={styles.heat}
            style={{ fill: fillOf(step) }}
            d={ALL_HEXES.filter((hex) => stepOf(counts[hex]) === step)
              .map((hex) => hexPath(hex, radiusOf(step)))
              .join('')}
          />
        ))}
      </svg>
      <LabColumn>
        <Choices
          label="Map shown"
          choices={results.maps.map((each) => ({ value: each.id, label: each.name }))}
          value={map.id}
          onChoose={setId}
        />
        <Choices label="Heat map" choices={LAYERS} value={layer} onChoose={setLayer} />
        <p>
          <span className={styles.key} aria-hidden>
            {STEPS.map((step) => (
              <i key={step} style={{ background: fillOf(step), width: radiusOf(step) }} />
            ))}
          </span>
          <small className="muted">The hottest hex saw {counted(most, NOUNS[layer])}.</small>
        </p>
        <Stats rows className={styles.facts} items={Object.entries(facts)} />
      </LabColumn>
    </div>
  );
}
