import { type ReactNode, useLayoutEffect } from 'react';
import { OPERATION_PILOTS } from '../../../engine/campaign/company/deal';
import type { Operation } from '../../../engine/campaign/operation/operation';
import { counted } from '../../../saves/words';
import { Choices } from '../../../ui/kit/Choices';
import { Menu } from '../../../ui/kit/Menu';
import { Toggle } from '../../../ui/kit/Toggle';
import { NewMatchPage } from '../../../ui/match/NewMatchPage';
import { SceneDrawing } from '../art/SceneDrawing';
import { startCampaign } from '../start';
import { packEditor } from '../workshop/packEditor';
import { useChosenPack, withPlayablePack } from '../workshop/packs';
import { Company } from './Company';
import { fillCompany, useForm } from './form';
import styles from './new-match.module.css';
import { chooseWay, useWay } from './way';

const WITH_A_GM =
  'One of you tells the story, and calls for the checks and the battles. The table keeps the rules, the dice and the sheets, for one to five pilots. It needs no battles if you want none.';

/** What the company is walking into. With no `operation`, a GM's story. */
function Story({
  operation,
  operations,
}: {
  operation: Operation | undefined;
  operations: readonly Operation[];
}): ReactNode {
  const death = useForm((form) => form.death);
  const others = operations.map(({ id, name, missions }) => ({
    label: name,
    note: counted(missions.length, 'mission'),
    run: () => useForm.setState({ operation: id }),
  }));
  return (
    <section className={styles.story} aria-label="The story">
      <SceneDrawing className={styles.drawing} drawing={operation ? operation.missions[0]?.drawing : 'open-road'} />
      <div>
        <h2>{operation?.name ?? 'A story of your own'}</h2>
        <p>{operation?.summary ?? WITH_A_GM}</p>
        <div className="row">
          {operation && others.length > 1 && <Menu label="Another operation" items={others} />}
          <Toggle
            label="Pilots can die"
            tip="Off, a pilot who would die is Down and Out, and wakes at the next rest."
            on={death}
            onChange={(on) => useForm.setState({ death: on })}
          />
        </div>
      </div>
    </section>
  );
}

export default function NewMatch(): ReactNode {
  const pack = useChosenPack();
  const form = useForm();
  const { way } = useWay();
  useLayoutEffect(() => fillCompany(pack), [pack, way]);
  const { operations } = pack;
  const operation = way === 'gm' ? undefined : (operations.find(({ id }) => id === form.operation) ?? operations[0]);
  const pilots = operation ? form.pilots.slice(0, OPERATION_PILOTS) : form.pilots;
  const ways = [
    {
      value: 'operation',
      label: 'Without a GM',
      barred: operations.length > 0 ? undefined : 'This pack has no operation.',
    },
    { value: 'gm', label: 'With a GM' },
  ] as const;
  const begin = (): void =>
    withPlayablePack((playable) => {
      if (startCampaign(playable, { ...form, pilots, operation: operation?.id ?? null }))
        useForm.setState(useForm.getInitialState());
    });
  return (
    <NewMatchPage
      editor={packEditor}
      subject="campaign"
      mode={<Choices label="Play" choices={ways} value={operation ? 'operation' : 'gm'} onChoose={chooseWay} />}
      seed={form.seed}
      onSeed={(seed) => useForm.setState({ seed })}
      onBegin={begin}
    >
      <Story operation={operation} operations={operations} />
      <Company pack={pack} pilots={pilots} anySize={!operation} />
    </NewMatchPage>
  );
}
