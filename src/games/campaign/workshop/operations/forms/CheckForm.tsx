import type { ReactNode } from 'react';
import type { Check } from '../../../../../engine/campaign/operation/check';
import { percent, signed } from '../../../../../saves/words';
import { Field, NamedField } from '../../../../../ui/workshop/Field';
import { FieldRow } from '../../../../../ui/workshop/maps/Pieces';
import { More } from '../../../fields/Labelled';
import { writtenOdds } from '../../../words/operation/odds';
import { CostForm } from '../../forms/Effects';
import { List } from '../../forms/List';
import { type FormProps, OptionalPart, Part } from '../../forms/Part';
import { useValue } from '../../forms/useValue';
import { useChosenPack } from '../../packs';
import { WORSE } from '../blanks';
import styles from './page.module.css';

const BONUSES = [0, 2, 4, 6];

const FITS = {
  backgrounds: 'Backgrounds that give Accuracy',
  hindered: 'Backgrounds that give Difficulty',
  kit: 'Kit that gives Accuracy',
  reserves: 'Reserves that give Accuracy',
  sparedBy: 'Reserves that spare the check',
};

function Odds({ check }: { check: Check }): ReactNode {
  const { numbers } = useChosenPack();
  const rows = [
    { name: 'Success', of: (bonus: number) => writtenOdds(numbers, check, bonus).success },
    { name: 'With 1 Accuracy', of: (bonus: number) => writtenOdds(numbers, check, bonus, 1).success },
    { name: 'Consequence', of: (bonus: number) => writtenOdds(numbers, check, bonus).consequence },
  ];
  return (
    <table className={styles.odds} aria-label="Odds">
      <thead>
        <tr>
          <th scope="col">{check.kind === 'single' ? 'With a bonus of' : 'Three pilots, each'}</th>
          {BONUSES.map((bonus) => (
            <th key={bonus} scope="col">
              {signed(bonus)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, of }) => (
          <tr key={name}>
            <td>{name}</td>
            {BONUSES.map((bonus) => (
              <td key={bonus}>{percent(of(bonus))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** N1 to N8. */
export function CheckForm({ path, owner }: FormProps): ReactNode {
  const [check] = useValue<Check>(path);
  const isSingle = check.kind === 'single';
  const terms = {
    kind: 'Who rolls',
    stakes: 'Stakes',
    skill: 'Mech skill',
    accuracy: 'Accuracy',
    difficulty: 'Difficulty',
  };
  const push = isSingle && check.stakes === 'risky' && { heroicPush: 'May be pushed' };
  const fitting = Object.keys(FITS).flatMap((key) => check[key as keyof typeof FITS]).length;
  return (
    <>
      <FieldRow path={path} names={{ ...terms, ...push }} owner={owner} />
      {check.kind === 'extended' && (
        <List path={[...path, 'rounds']} noun="round" adding="Add a round" fresh="Another round">
          {(_, at, name) => <Field path={at} label={name} />}
        </List>
      )}
      {(!check.skill || check.triggers.length > 0) && (
        <NamedField
          path={[...path, 'triggers']}
          name={check.skill ? 'Triggers, which do not count with a mech skill' : 'Triggers that fit'}
          owner={owner}
        />
      )}
      <More label={`Backgrounds, kit and reserves (${fitting})`}>
        {Object.entries(FITS).map(([key, name]) => (
          <NamedField key={key} path={[...path, key]} name={name} owner={owner} />
        ))}
      </More>
      <Odds check={check} />
      <Part title="Consequence">
        <CostForm path={[...path, 'consequence']} owner="Consequence" />
      </Part>
      {(isSingle || check.worse) && (
        <OptionalPart
          path={[...path, 'worse']}
          title="After a failed push"
          adding="Add a worse consequence"
          fresh={WORSE}
        >
          <CostForm path={[...path, 'worse']} owner="Worse consequence" />
        </OptionalPart>
      )}
    </>
  );
}
