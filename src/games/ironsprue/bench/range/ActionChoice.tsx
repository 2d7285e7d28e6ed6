import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ACTION_NAMES, PART_NAMES } from '../../../../engine/ironsprue/model/names';
import { LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import { Choices } from '../../../../ui/kit/Choices';
import { TeamName } from '../../../../ui/kit/TeamName';
import styles from './action-choice.module.css';
import type { AttackSheet } from './attackSheet';
import type { Figures } from './figures';
import { setRange, useRange } from './settings';
import { RANGE_ACTIONS, type RangeAction } from './trials/drills';
import { headline, PENDING } from './wording';

const PARTS = LOCATIONS.map((part) => ({ value: part, label: PART_NAMES[part] }));

function fastestKill({ rows }: AttackSheet, action: RangeAction, figures: Figures): ReactNode {
  const kills = rows.filter((row) => row.action === action && row.kills).map((row) => figures.of(row.kills));
  if (kills.includes(undefined)) return PENDING;
  const { figure, share } = headline(kills.flatMap((sampled) => sampled ?? []));
  return (
    <>
      {figure}
      {share && <small> {share}</small>}
    </>
  );
}

/** The choice of action. Each says how soon its best attack kills, so that all four can be compared unopened. */
export function ActionChoice({ sheets, figures }: { sheets: readonly AttackSheet[]; figures: Figures }): ReactNode {
  const { action, part } = useRange();
  return (
    <div className={clsx(styles.choice, 'spread')}>
      <div className={styles.actions} role="group" aria-label="Action">
        {RANGE_ACTIONS.map((one) => (
          <button
            key={one}
            type="button"
            className={styles.action}
            aria-pressed={one === action}
            onClick={() => setRange({ action: one })}
          >
            <b>{ACTION_NAMES[one]}</b>
            <span className="row">
              {sheets.map((sheet, place) => (
                <TeamName key={place} side={place === 0 ? 0 : 1}>
                  {fastestKill(sheet, one, figures)}
                </TeamName>
              ))}
            </span>
          </button>
        ))}
      </div>
      {action === 'aimedShot' ? (
        <div className="row">
          Aim at
          <Choices label="Part aimed at" choices={PARTS} value={part} onChoose={(at) => setRange({ part: at })} />
        </div>
      ) : (
        <p className="muted">
          Under each action: activations to a kill.
          {sheets.length > 1 && (
            <>
              <br />
              In brackets: the change from the second build.
            </>
          )}
        </p>
      )}
    </div>
  );
}
