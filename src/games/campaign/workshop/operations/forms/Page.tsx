import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../../../../../ui/kit/Button';
import { Choices } from '../../../../../ui/kit/Choices';
import { Menu } from '../../../../../ui/kit/Menu';
import { RemarksAt } from '../../../../../ui/workshop/RemarksAt';
import { END_NAMES } from '../../../words/operation/choices';
import { useOperation } from '../context';
import { deletePlace, moveMission } from '../edits';
import { openAt } from '../view';
import { BattleForm } from './BattleForm';
import { About, Characters, Maps } from './Lists';
import { Mechs } from './Mechs';
import { OutcomeForm } from './OutcomeForm';
import styles from './page.module.css';
import { EndingForm, MissionForm, SceneForm } from './PlaceForms';

const OWN_PAGES = [
  { value: '', label: 'About', Form: About },
  { value: 'characters', label: 'Characters', Form: Characters },
  { value: 'mechs', label: 'Mechs', Form: Mechs },
  { value: 'maps', label: 'Maps', Form: Maps },
];

const PLACES = {
  missions: { noun: 'Mission', Form: MissionForm },
  scenes: { noun: 'Scene', Form: SceneForm },
  battles: { noun: 'Battle', Form: BattleForm },
  endings: { noun: 'Ending', Form: EndingForm },
};

function Contents(): ReactNode {
  const open = useOperation();
  const { operation, root, page } = open;
  const [path, last] = [[...root, ...page], page.at(-1) ?? ''];
  if (last === 'won' || last === 'lost') {
    return (
      <>
        <h3>{END_NAMES[last]}</h3>
        <RemarksAt as="p" path={path} />
        <OutcomeForm path={path} owner={END_NAMES[last]} />
      </>
    );
  }
  if (typeof last === 'string') {
    const { Form = About } = OWN_PAGES.find(({ value }) => value === last) ?? {};
    return (
      <>
        <Choices
          label="Part of the operation"
          choices={OWN_PAGES}
          value={last}
          onChoose={(key) => openAt(key ? [key] : [])}
        />
        <Form path={path} owner="Operation" />
      </>
    );
  }
  const list = page.at(-2) as keyof typeof PLACES;
  const { noun, Form } = PLACES[list];
  const isOnly = (list === 'missions' || list === 'endings') && operation[list].length === 1;
  const moves = Object.entries({ Earlier: last - 1, Later: last + 1 }).map(([label, to]) => ({
    label,
    run: to in operation.missions ? () => moveMission(open, last, to) : undefined,
  }));
  return (
    <>
      <div className={styles.heading}>
        <h3>{noun}</h3>
        {list === 'missions' && !isOnly && <Menu label="Move" items={moves} />}
        {!isOnly && <Button onClick={() => deletePlace(open)}>Delete this {noun.toLowerCase()}</Button>}
      </div>
      <RemarksAt as="p" path={path} />
      <Form path={path} owner={noun} />
    </>
  );
}

/** The form of whatever is open. */
export function Page(): ReactNode {
  const { root, page } = useOperation();
  const form = useRef<HTMLElement>(null);
  // On a narrow screen it lies under the graph, where a finger would not know that it had opened.
  useEffect(() => {
    if (
      document.activeElement?.matches('[aria-current=true]:not(:focus-visible)') &&
      matchMedia('(width < 980px)').matches
    )
      form.current?.scrollIntoView({ behavior: 'smooth' });
  }, []);
  return (
    <section className={styles.page} aria-label="Form" data-at={[...root, ...page].join()} ref={form}>
      <Contents />
    </section>
  );
}
