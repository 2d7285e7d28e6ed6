import { type ReactNode, useState } from 'react';
import type { Build } from '../../../engine/overcharge/pack/squad';
import { GearLine } from '../../../ui/fitting/GearLine';
import { GearPicker } from '../../../ui/fitting/GearPicker';
import { Button } from '../../../ui/kit/Button';
import { ItemIcon } from '../art/ItemIcon';
import { itemText } from '../words/items';
import { itemName } from '../words/names';
import styles from './build-editor.module.css';
import { type BuildEditorProps, changeRefusal } from './changes';

interface RackProps extends BuildEditorProps {
  title: string;
  /** What one of its items is called. */
  noun: string;
  /** How much of its room is used. */
  room?: string;
  fitted: readonly string[];
  offered: readonly { id: string; kind: string }[];
  /** The change that fits these in place of the `fitted`. */
  holding: (ids: string[]) => Partial<Build>;
}

/** One of a build's lists of gear. */
export function Rack(props: RackProps): ReactNode {
  const { pack, build, side, onChange, title, noun, room, fitted, offered, holding } = props;
  const [picking, setPicking] = useState(false);
  const fit = (ids: string[]): void => onChange({ ...build, ...holding(ids) });
  const refusal = (id: string): ReturnType<typeof changeRefusal> =>
    changeRefusal(pack, build, holding([...fitted, id]));
  const line = (id: string): ReactNode => (
    <GearLine icon={<ItemIcon pack={pack} id={id} side={side} />} name={itemName(pack, id)}>
      {itemText(pack, id)}
    </GearLine>
  );
  return (
    <section className={styles.part} aria-label={title}>
      <header>
        <h3>{title}</h3>
        <span className="muted">{room}</span>
        {offered.some(({ id }) => !refusal(id)) && (
          <Button small className={styles.add} onClick={() => setPicking(true)}>
            {room === undefined ? 'Choose' : 'Add'} a {noun}
          </Button>
        )}
      </header>
      <ul className="plain-list">
        {fitted.map((id, slot) => (
          <li key={slot} className="row">
            {line(id)}
            <Button small aria-label={`Remove ${itemName(pack, id)}`} onClick={() => fit(fitted.toSpliced(slot, 1))}>
              Remove
            </Button>
          </li>
        ))}
      </ul>
      {picking && (
        <GearPicker
          title={`A ${noun} for ${build.name}`}
          items={offered}
          line={line}
          refusal={refusal}
          onChoose={(id) => fit([...fitted, id])}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}
