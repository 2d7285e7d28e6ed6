import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Condition } from '../../../../../engine/campaign/operation/conditions';
import { referenceAt } from '../../../../../engine/campaign/operation/references';
import type { FieldPath } from '../../../../../saves/packs/values';
import { Field, FieldBox } from '../../../../../ui/workshop/Field';
import { SelectField } from '../../../../../ui/workshop/SelectField';
import { marksOf } from '../../../words/operation/advice';
import { choicesAt } from '../../../words/operation/choices';
import { packNames } from '../../../words/pack/packNames';
import { List } from '../../forms/List';
import type { FormProps } from '../../forms/Part';
import { useValue } from '../../forms/useValue';
import { useChosenPack } from '../../packs';
import { useOperation } from '../context';
import styles from './page.module.css';

/** Each kind's name, and its sentence, with its fields in braces. */
const KINDS: Record<Condition['kind'], [string, string]> = {
  mark: ['A mark is set', 'the mark {mark} is at least {least}'],
  reserve: ['A reserve is held', 'the company holds {reserve}'],
  kit: ['A pilot carries something', 'a pilot carries {kit}'],
  background: ['A pilot has a background', 'a pilot’s background is {background}'],
  mechsLost: ['Mechs are lost', 'at least {least} of the company’s mechs lie destroyed'],
  broken: ['A part is broken', 'one of the company’s mechs has lost its {part}'],
  pilotsDown: ['Pilots are down', 'at least {least} of the pilots are down'],
  deaths: ['Pilots have died', 'at least {least} have died'],
  destroyed: ['Another mech was destroyed', '{mech} was destroyed'],
  maimed: ['Another mech lost a part', '{mech} lost its {part}'],
  battleWon: ['A battle was won', 'the battle {battle} was won'],
  missionWon: ['A mission was won', 'the mission {mission} was won'],
};

const SENSES = [
  { value: false, label: 'If' },
  { value: true, label: 'Unless' },
];

/** Words and keys in turn. */
const piecesOf = (sentence: string): string[] => sentence.split(/[{}]/);

function Sentence({ path, owner }: FormProps): ReactNode {
  const [condition, set] = useValue<Condition>(path);
  return (
    <div className={clsx(styles.inline, styles.condition)}>
      <FieldBox>
        <SelectField
          label={`${owner}: If or unless`}
          options={SENSES}
          value={condition.not ?? false}
          onChoose={(not) => set({ ...condition, not: not || undefined })}
        />
      </FieldBox>
      {piecesOf(KINDS[condition.kind][1]).map((piece, place) =>
        place % 2 === 0 ? (
          piece
        ) : (
          <Field key={piece} path={[...path, piece]} label={`${owner}: ${packNames.field([piece])}`} />
        ),
      )}
    </div>
  );
}

/** A new condition of each kind that has something to name. */
export function useNewConditions(): { label: string; item: Condition }[] {
  const [pack, { operation }] = [useChosenPack(), useOperation()];
  const [mark = 'new-mark'] = marksOf(operation).set.keys();
  const startOf = (key: string): unknown =>
    ({ mark, least: 1, part: 'arm' })[key] ?? (referenceAt([key]) && choicesAt(pack, operation, [key])?.[0]?.id);
  return Object.entries(KINDS).flatMap(([kind, [label, sentence]]) => {
    const fields = piecesOf(sentence).flatMap((key, place) => (place % 2 === 0 ? [] : [[key, startOf(key)] as const]));
    return fields.every(([, value]) => value)
      ? { label, item: { kind, ...Object.fromEntries(fields) } as Condition }
      : [];
  });
}

/** The `if` of the value at `path`. All must hold. */
export function Conditions({ path }: { path: FieldPath }): ReactNode {
  return (
    <List path={[...path, 'if']} noun="condition" adding="Add a condition" fresh={{ kinds: useNewConditions() }}>
      {(_, at, name) => <Sentence path={at} owner={name} />}
    </List>
  );
}
