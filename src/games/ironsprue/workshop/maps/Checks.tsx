import type { ReactNode } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { MAP_DEMANDS, type MapDemand, type mapFindings } from '../../../../engine/ironsprue/board/mapFaults';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import styles from './maps.module.css';

const DEMANDS: Record<MapDemand, string> = {
  even: 'The same after a half turn',
  whole: 'Zones are whole',
  apart: 'Zones are apart',
  roomy: 'Room to deploy',
  reachable: 'Zones are reached from both ends',
};

interface ChecksProps {
  findings: ReturnType<typeof mapFindings>;
  /** Why it could not be played with Hazardous height, which any match may turn on. */
  hazard: string | undefined;
  zoned: boolean;
  onShow: (hexes: readonly Hex[]) => void;
}

export function Checks({ findings, hazard, zoned, onShow }: ChecksProps): ReactNode {
  return (
    <section className={styles.checks} aria-label="Checks">
      <h3 className="spread">
        <span role="status" className={findings.length > 0 ? 'bad' : undefined}>
          {findings.length > 0 ? 'Not playable yet' : hazard ? 'Ready, but not for Hazardous height' : 'Ready to play'}
        </span>
        <RuleLink rule="H1" />
      </h3>
      <ul className="plain-list">
        {MAP_DEMANDS.map((demand) => {
          const faults = findings.filter((finding) => finding.demand === demand);
          const failed = faults.length > 0;
          return (
            <li key={demand}>
              <svg
                viewBox="0 0 16 16"
                className={failed ? 'bad' : 'good'}
                role="img"
                aria-label={failed ? 'Fails' : 'Passes'}
              >
                <path d={failed ? 'M3 3l10 10M13 3L3 13' : 'M2 9l4 4l8-10'} />
              </svg>
              {DEMANDS[demand]}
              {faults.map(({ text, hexes }) => (
                <button key={text} type="button" className="bad" onClick={() => onShow(hexes)}>
                  {text}. <u>Show</u>
                </button>
              ))}
            </li>
          );
        })}
      </ul>
      {findings.length === 0 && hazard && <p className="bad">{hazard} A match with that option leaves this map out.</p>}
      {!zoned && <p className="muted">With no zones, only kills score.</p>}
    </section>
  );
}
