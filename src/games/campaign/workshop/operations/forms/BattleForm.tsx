import type { ReactNode } from 'react';
import type { Battle, Twist } from '../../../../../engine/campaign/operation/operation';
import { NamedField } from '../../../../../ui/workshop/Field';
import { FieldRow } from '../../../../../ui/workshop/maps/Pieces';
import { List } from '../../forms/List';
import { type FormProps, Part } from '../../forms/Part';
import { useValue } from '../../forms/useValue';
import { Conditions } from './Conditions';
import { FieldForm } from './FieldForm';
import { Fold, unfold } from './Fold';
import { OutcomeForm } from './OutcomeForm';
import { FileId, Story } from './PlaceForms';

const TWIST: Twist = { if: [], text: 'What has changed?', add: [], remove: [], allies: [], damage: [] };

const FORCES = { add: 'Enemies added', remove: 'Enemies taken away', allies: 'Allies' };

function TwistForm({ path, owner, battle }: FormProps & { battle: Battle }): ReactNode {
  const damage = { mech: battle.enemies[0], part: 'core', amount: 3 };
  return (
    <>
      <Conditions path={path} />
      <NamedField path={[...path, 'text']} name="What the players are told" owner={owner} />
      <FieldRow path={path} names={FORCES} owner={owner} />
      <List path={[...path, 'damage']} noun="damage" adding="Damage a mech beforehand" fresh={damage}>
        {(_, at, name) => <FieldRow path={at} names={{ mech: 'Mech', part: 'Part', amount: 'Damage' }} owner={name} />}
      </List>
      <FieldForm path={path} owner={owner} battle={battle} />
    </>
  );
}

export function BattleForm(props: FormProps): ReactNode {
  const { path, owner } = props;
  const [[battle], twists] = [useValue<Battle>(path), [...path, 'twists']];
  return (
    <>
      <Story {...props} />
      <h3>The field</h3>
      <FieldRow path={path} names={{ enemy: 'The other side', enemies: 'Its mechs' }} owner={owner} />
      <FieldForm {...props} battle={battle} />
      <h3>Twists</h3>
      <List path={twists} noun="twist" adding="Add a twist" fresh={TWIST} onAdd={unfold(twists)}>
        {({ text }, at) => (
          <Fold path={at} title={text}>
            <TwistForm path={at} owner="Twist" battle={battle} />
          </Fold>
        )}
      </List>
      <Part title="On victory">
        <OutcomeForm path={[...path, 'victory']} owner="Victory" />
      </Part>
      <Part title="On defeat">
        <OutcomeForm path={[...path, 'defeat']} owner="Defeat" />
      </Part>
      <FileId {...props} />
    </>
  );
}
