import type { ReactNode } from 'react';
import { mapNamed } from '../../../../../engine/campaign/battle/plan';
import type { Battle, Twist } from '../../../../../engine/campaign/operation/operation';
import { COLUMNS, ROWS } from '../../../../../engine/core/hex';
import type { Area } from '../../../../../engine/ironsprue/battle/setup';
import { zoneName } from '../../../../../engine/ironsprue/board/map';
import { setField } from '../../../../../store/packs/items';
import { FieldBox } from '../../../../../ui/workshop/Field';
import { FieldRow } from '../../../../../ui/workshop/maps/Pieces';
import { SelectField } from '../../../../../ui/workshop/SelectField';
import { BattlePlan } from '../../../../ironsprue/board/BattlePlan';
import { type FormProps, OptionalPart } from '../../forms/Part';
import { useValue } from '../../forms/useValue';
import { packEditor } from '../../packEditor';
import { useChosenPack } from '../../packs';
import { useOperation } from '../context';
import styles from './page.module.css';

type Goal = Battle['goal'];

const rows = (from: number, to: number): Area => ({ from: [0, from], to: [COLUMNS - 1, to] });

const goalsFor = (mech: string): [string, Goal][] => [
  ['Outscore the enemy', { kind: 'score' }],
  ['Destroy a mech', { kind: 'destroy', mech }],
  ['Hold a zone', { kind: 'hold', zone: 0 }],
  ['Reach an exit', { kind: 'reach', exit: rows(0, 0), mechs: 2 }],
  ['Survive', { kind: 'survive' }],
];

const CORNERS = { 'from.0': 'From column', 'from.1': 'From row', 'to.0': 'To column', 'to.1': 'To row' };

const AREAS = [
  {
    key: 'deployment',
    title: 'Where the company deploys',
    adding: 'Give the company an area',
    fresh: rows(ROWS - 4, ROWS - 1),
  },
  { key: 'enemyDeployment', title: 'Where the enemy deploys', adding: 'Give the enemy an area', fresh: rows(0, 3) },
];

function GoalForm({ path, owner, battle, zones }: FormProps & { battle: Battle; zones: number }): ReactNode {
  const [goal, set] = useValue<Goal | undefined>(path);
  const goals = goalsFor(battle.enemies[0] ?? '');
  const options = goals.map(([label, { kind }]) => ({ value: kind, label }));
  return (
    <>
      <div className={styles.inline} data-at={path.join()}>
        <b>The goal</b>
        <FieldBox>
          <SelectField<string | undefined>
            label={`${owner}: Goal`}
            options={path.includes('twists') ? [{ value: undefined, label: 'Unchanged' }, ...options] : options}
            value={goal?.kind}
            onChoose={(chosen) => set(goals.find(([, { kind }]) => kind === chosen)?.[1])}
          />
        </FieldBox>
        {goal?.kind === 'hold' && (
          <FieldBox>
            <SelectField
              label={`${owner}: Zone`}
              options={Array.from({ length: zones }, (_, value) => ({ value, label: `Zone ${zoneName(value)}` }))}
              value={goal.zone}
              onChoose={(zone) => set({ ...goal, zone })}
            />
          </FieldBox>
        )}
      </div>
      {goal?.kind === 'destroy' && <FieldRow path={path} names={{ mech: 'Mech to destroy' }} owner={owner} />}
      {goal?.kind === 'reach' && (
        <>
          <FieldRow path={path} names={{ mechs: 'Mechs that must get there' }} owner={owner} />
          <FieldRow path={[...path, 'exit']} names={CORNERS} owner={`${owner} exit`} />
        </>
      )}
    </>
  );
}

/** N19. The ground and the goal of a battle or, at the `path` of one of its twists, what that changes of them. */
export function FieldForm({ path, owner, battle }: FormProps & { battle: Battle }): ReactNode {
  const [pack, { operation }, [own]] = [useChosenPack(), useOperation(), useValue<Battle | Twist>(path)];
  const { map: id, goal, end, deployment, enemyDeployment } = { ...battle, ...own };
  const map = mapNamed(pack, operation, id);
  const late = { mech: battle.enemies[0], round: 3 };
  const arrivals = [
    ...(own === battle ? [] : [{ value: undefined, label: 'Unchanged' }]),
    { value: null, label: 'None' },
    { value: own.reinforcement ?? late, label: 'One mech' },
  ];
  return (
    <>
      <FieldRow path={path} names={{ map: 'Map', end: 'The company’s end', rounds: 'Rounds' }} owner={owner} />
      {map && (
        <div className={styles.thumb}>
          <BattlePlan
            {...{ map, goal, end, deployment, enemyDeployment }}
            rows={pack.table.numbers.game.deploymentRows}
          />
        </div>
      )}
      <GoalForm path={[...path, 'goal']} owner={owner} battle={battle} zones={map?.zones.length ?? 0} />
      <div className={styles.inline}>
        {AREAS.map(({ key, ...area }) => (
          <OptionalPart key={key} path={[...path, key]} {...area}>
            <FieldRow path={[...path, key]} names={CORNERS} owner={area.title} />
          </OptionalPart>
        ))}
      </div>
      <div className={styles.inline}>
        <b>The enemy’s reinforcement</b>
        <FieldBox>
          <SelectField
            label={`${owner}: Reinforcement`}
            options={arrivals}
            value={own === battle ? (own.reinforcement ?? null) : own.reinforcement}
            onChoose={(value) => setField(packEditor, [...path, 'reinforcement'], value)}
          />
        </FieldBox>
      </div>
      {own.reinforcement && (
        <FieldRow
          path={[...path, 'reinforcement']}
          names={{ mech: 'Mech', round: 'Arrives in round' }}
          owner={`${owner} reinforcement`}
        />
      )}
    </>
  );
}
