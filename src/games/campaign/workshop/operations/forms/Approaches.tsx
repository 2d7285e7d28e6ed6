import type { ReactNode } from 'react';
import type { Approach, Next } from '../../../../../engine/campaign/operation/operation';
import type { FieldPath, ListItem } from '../../../../../saves/packs/values';
import { listed } from '../../../../../saves/words';
import { NamedField } from '../../../../../ui/workshop/Field';
import { FieldRow } from '../../../../../ui/workshop/maps/Pieces';
import { choicesAt } from '../../../words/operation/choices';
import { packNames } from '../../../words/pack/packNames';
import { List } from '../../forms/List';
import { type FormProps, OptionalPart, Part } from '../../forms/Part';
import { useValue } from '../../forms/useValue';
import { useChosenPack } from '../../packs';
import { blankApproach, blankCheck, blankOutcome, freeId } from '../blanks';
import { useOperation } from '../context';
import { CheckForm } from './CheckForm';
import { Conditions } from './Conditions';
import { Fold, unfold } from './Fold';
import { OutcomeForm } from './OutcomeForm';
import styles from './page.module.css';

/** Such as "Risky check → The Ford; on failure, The Weir". */
function gistOf({ check, success, failure }: Approach, places: readonly ListItem[]): string {
  const where = (next: Next | undefined): string => {
    const ids = typeof next === 'object' ? next.map(({ to }) => to) : next === undefined ? [] : [next];
    return listed([...new Set(ids)].map((id) => places.find((place) => place.id === id)?.name ?? id)) || 'this scene';
  };
  const [won, lost] = [where(success.next), where(failure?.next)];
  const noun = check?.kind === 'single' ? 'check' : 'challenge';
  const terms = check ? `${packNames.keyword(check.stakes)} ${noun}` : 'No check';
  return `${terms} → ${won}${check && lost !== won ? `; on failure, ${lost}` : ''}`;
}

function ApproachForm({ path, owner }: FormProps): ReactNode {
  const [{ check, success, failure }] = useValue<Approach>(path);
  return (
    <>
      <div className={styles.wide}>
        <FieldRow
          path={path}
          names={{ label: 'What the pilots do', spends: 'Reserve spent to open it' }}
          owner={owner}
        />
      </div>
      <NamedField path={[...path, 'text']} name="What it means, or will cost" owner={owner} />
      <Conditions path={path} />
      <OptionalPart path={[...path, 'check']} title="Check" adding="Add a check" fresh={blankCheck()}>
        <CheckForm path={[...path, 'check']} owner="Check" />
      </OptionalPart>
      <Part title={check ? 'On success' : 'Then'} path={[...path, 'success']}>
        <OutcomeForm path={[...path, 'success']} owner="Success" />
      </Part>
      {(check ?? failure) && (
        <OptionalPart
          path={[...path, 'failure']}
          title="On failure"
          adding="Say where failure leads"
          fresh={blankOutcome(success.next)}
        >
          <OutcomeForm path={[...path, 'failure']} owner="Failure" />
        </OptionalPart>
      )}
    </>
  );
}

export function Approaches({ path }: { path: FieldPath }): ReactNode {
  const [pack, { operation, page }, [approaches]] = [useChosenPack(), useOperation(), useValue<Approach[]>(path)];
  const places = choicesAt(pack, operation, [...page, 'next']) ?? [];
  const onward = approaches[0]?.success.next;
  const fresh = blankApproach(freeId('approach', approaches), typeof onward === 'string' ? onward : 'won');
  return (
    <List path={path} noun="approach" adding="Add an approach" fresh={fresh} onAdd={unfold(path)}>
      {(approach, at) => (
        <Fold path={at} title={approach.label} note={gistOf(approach, places)}>
          <ApproachForm path={at} owner="Approach" />
        </Fold>
      )}
    </List>
  );
}
