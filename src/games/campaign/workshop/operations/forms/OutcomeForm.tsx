import type { ReactNode } from 'react';
import type { Next } from '../../../../../engine/campaign/operation/operation';
import { shapeAt } from '../../../../../saves/packs/shapes';
import { Menu } from '../../../../../ui/kit/Menu';
import { useWorkshop } from '../../../../../ui/workshop/context';
import { Field, FieldBox } from '../../../../../ui/workshop/Field';
import { RemarksAt } from '../../../../../ui/workshop/RemarksAt';
import { SelectField } from '../../../../../ui/workshop/SelectField';
import { Effects } from '../../forms/Effects';
import { List } from '../../forms/List';
import type { FormProps } from '../../forms/Part';
import { useValue } from '../../forms/useValue';
import { useOperation } from '../context';
import { addBattle, addScene } from '../edits';
import { Conditions, useNewConditions } from './Conditions';
import styles from './page.module.css';
import { Paragraphs } from './Paragraphs';

type Branch = Exclude<Next, string>[number];

function Branches({ path, owner }: FormProps): ReactNode {
  const [[branches], [, set], [first]] = [useValue<Branch[]>(path), useValue<Next>(path), useNewConditions()];
  const fresh = { if: first ? [first.item] : [], to: branches.at(-1)?.to ?? 'won' };
  return (
    <List
      path={path}
      noun="branch"
      adding="Add a branch"
      fresh={fresh}
      beforeLast
      actions={({ to }) => [{ label: 'Always lead here', run: () => set(to) }]}
    >
      {(branch, at, name) => {
        const isLast = branch === branches.at(-1) && branch.if.length === 0;
        return (
          <>
            {!isLast && <Conditions path={at} />}
            <div className={styles.inline}>
              <b>{isLast && branches.length > 1 ? 'Otherwise it leads to' : 'It leads to'}</b>
              <Field path={[...at, 'to']} label={`${owner}: ${name} leads to`} />
            </div>
            <RemarksAt as="p" path={at} />
          </>
        );
      }}
    </List>
  );
}

/** Where the story goes: one place, or the first of several whose conditions hold. */
export function NextForm({ path, owner }: FormProps): ReactNode {
  const [open, { description, pack }, [first]] = [useOperation(), useWorkshop(), useNewConditions()];
  const [next, set] = useValue<Next | undefined>(path);
  if (typeof next === 'object') return <Branches path={path} owner={owner} />;
  const at = path.slice(open.root.length);
  const isInside = at[2] !== 'won' && at[2] !== 'lost';
  const places = (description.choices?.(pack, path) ?? []).map(({ id, name = id }) => ({ value: id, label: name }));
  const none = { value: undefined, label: isInside ? 'Nowhere: the scene goes on' : 'The next mission' };
  const to = next ?? places[0]?.value ?? 'won';
  const branches = [
    { if: first ? [first.item] : [], to },
    { if: [], to },
  ];
  const others = [
    { label: 'A new scene', run: () => addScene(open, Number(at[1]), at) },
    { label: 'A new battle', run: () => addBattle(open, Number(at[1]), at) },
  ];
  return (
    <div className={styles.inline} data-at={path.join()}>
      <b>It leads to</b>
      <FieldBox>
        <SelectField<string | undefined>
          label={`${owner}: Leads to`}
          options={shapeAt(description.schema, pack, path).optional ? [none, ...places] : places}
          value={next}
          strayLabel={next}
          onChoose={set}
        />
      </FieldBox>
      <Menu
        label="More"
        name={`${owner}: Leads to, more`}
        items={[...(isInside ? others : []), { label: 'One of several, by conditions', run: () => set(branches) }]}
      />
      <RemarksAt as="p" path={path} />
    </div>
  );
}

/** What is told, what it does, and where it leads. */
export function OutcomeForm({ path, owner }: FormProps): ReactNode {
  return (
    <>
      <Paragraphs path={path} owner={owner} />
      <Effects path={path} owner={owner} />
      <NextForm path={[...path, 'next']} owner={owner} />
    </>
  );
}
