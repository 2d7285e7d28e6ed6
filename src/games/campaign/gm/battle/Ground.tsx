import { type MouseEvent, type ReactNode, useState } from 'react';
import { setupOf } from '../../../../engine/campaign/battle/muster';
import { colOf, COLUMNS, rowOf, ROWS } from '../../../../engine/core/hex';
import type { Area } from '../../../../engine/ironsprue/battle/setup';
import { type End, endRows } from '../../../../engine/ironsprue/board/ends';
import { Button } from '../../../../ui/kit/Button';
import { type Choice, Choices } from '../../../../ui/kit/Choices';
import { useInput, VERBS } from '../../../../ui/kit/input';
import { GEOMETRY } from '../../../ironsprue/board/layout';
import { MapThumb } from '../../../ironsprue/board/MapThumb';
import { Field } from '../../table/muster/Field';
import { Line } from '../../fields/Labelled';
import { Stepper } from '../../fields/Stepper';
import styles from './battle.module.css';
import type { BattleFieldsProps } from './Forces';
import type { AreaName } from './plan';

const AREAS: Choice<AreaName>[] = [
  { value: 'deployment', label: 'Move the company' },
  { value: 'enemyDeployment', label: 'Move the enemy' },
  { value: 'exit', label: 'Move the exit' },
];

const cornerOf = (hex: number): Area['from'] => [colOf(hex), rowOf(hex)];

function rowsAt(end: End, rows: number): Area {
  const hexes = endRows(end, rows);
  return { from: cornerOf(Math.min(...hexes)), to: cornerOf(Math.max(...hexes)) };
}

function cornerUnder({ target, clientX, clientY }: MouseEvent): Area['from'] | null {
  const toBoard = target instanceof Element && target.closest('svg')?.getScreenCTM()?.inverse();
  const hex = toBoard ? GEOMETRY.cellUnder(new DOMPoint(clientX, clientY).matrixTransform(toBoard)) : null;
  return hex === null ? null : cornerOf(hex);
}

/** An area's edges, for those who do not point. */
function Edges({ area, onChange }: { area: Area; onChange: (area: Area) => void }): ReactNode {
  return (
    <div className={styles.edges}>
      {(['column', 'row'] as const).flatMap((axis, at) =>
        (['from', 'to'] as const).map((edge) => (
          <Stepper
            key={axis + edge}
            label={`${edge === 'from' ? 'From' : 'To'} ${axis}`}
            least={1}
            most={at === 0 ? COLUMNS : ROWS}
            value={(area[edge][at] ?? 0) + 1}
            onChange={(value) => onChange({ ...area, [edge]: area[edge].with(at, value - 1) })}
          />
        )),
      )}
    </div>
  );
}

/** The battle as it would open. Two corners on the map move a deployment area or the exit. */
export function Ground({ scene, draft, plan, change }: BattleFieldsProps): ReactNode {
  const [chosen, setChosen] = useState<AreaName>();
  const [begun, setBegun] = useState<Area['from'] | null>(null);
  const verb = VERBS[useInput()];
  const { goal, end } = plan;
  const { setup, map } = setupOf(scene, plan);
  const rows = scene.pack.table.numbers.game.deploymentRows;
  const areas = {
    deployment: plan.deployment ?? rowsAt(end, rows),
    enemyDeployment: plan.enemy.deployment ?? rowsAt(end === 'top' ? 'bottom' : 'top', rows),
    exit: goal.kind === 'reach' ? goal.exit : undefined,
  };
  const area = chosen && areas[chosen];
  const setArea = (moved: Area | undefined): void => chosen && change({ areas: { ...draft.areas, [chosen]: moved } });
  const point = (event: MouseEvent): void => {
    const corner = area && cornerUnder(event);
    if (!corner) return;
    setArea({ from: begun ?? corner, to: corner });
    setBegun(begun ? null : corner);
  };
  const choose = (name: AreaName): void => {
    setChosen(name === chosen ? undefined : name);
    setBegun(null);
  };
  return (
    <>
      <div className={styles.ground} data-drawing={area !== undefined} onClick={point}>
        {setup.sides.every(({ mechs }) => mechs.length > 0) ? (
          <Field pack={scene.pack} setup={setup} map={map} />
        ) : (
          <MapThumb map={map} />
        )}
      </div>
      <Choices label="Areas" choices={AREAS.filter(({ value }) => areas[value])} value={chosen} onChoose={choose} />
      {area && (
        <>
          <Line>
            <span role="status">
              Now {verb} {begun ? 'the opposite corner' : 'one corner on the map'}.
            </span>
            <Button small onClick={() => setArea(undefined)}>
              Put it back
            </Button>
          </Line>
          <Edges area={area} onChange={setArea} />
        </>
      )}
    </>
  );
}
