import { type ReactNode, useState } from 'react';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import type { TriggerChoice } from '../../../../engine/campaign/pack/sheet';
import { Button } from '../../../../ui/kit/Button';
import { Menu } from '../../../../ui/kit/Menu';
import { entryOf, triggerLabel } from '../words';
import styles from './editor.module.css';

interface TriggerPickerProps {
  pack: Pack;
  label: string;
  choice: TriggerChoice;
  /** Those that the pilot has already. They come first, and keep their words. */
  known?: readonly TriggerChoice[];
  /** What follows a trigger's name. */
  aside?: (trigger: string) => string;
  /** Why one cannot be chosen. */
  barred: (trigger: string) => string | undefined;
  onChoose: (choice: TriggerChoice) => void;
}

/** N10. A listed trigger, which the player may narrow in their own words. */
export function TriggerPicker({
  pack,
  label,
  choice,
  known = [],
  aside,
  barred,
  onChoose,
}: TriggerPickerProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const { trigger, words } = choice;
  const knownAs = (id: string): TriggerChoice | undefined => known.find((each) => each.trigger === id);
  const labelOf = (id: string): string =>
    [triggerLabel(pack, knownAs(id) ?? { trigger: id }), aside?.(id)].filter(Boolean).join(': ');
  const items = pack.triggers
    .toSorted((a, b) => Number(!knownAs(a.id)) - Number(!knownAs(b.id)))
    .map(({ id, text }) => {
      const why = id === trigger ? undefined : barred(id);
      const run = (): void => {
        if (id === trigger) return;
        setTyped(null);
        onChoose({ trigger: id });
      };
      return { label: labelOf(id), note: why ?? text, run: why ? undefined : run };
    });
  const type = (text: string): void => {
    setTyped(text);
    onChoose(text.trim() === '' ? { trigger } : { trigger, words: text.trim() });
  };
  const { name, text } = entryOf(pack, 'triggers', trigger);
  const isOwn = typed !== null || words !== undefined;
  return (
    <div className={styles.trigger}>
      <Menu label={labelOf(trigger)} name={`${label}: ${labelOf(trigger)}`} items={items} />
      {!isOwn && !knownAs(trigger) && (
        <Button small aria-label={`Own words for ${name}`} onClick={() => setTyped('')}>
          Own words
        </Button>
      )}
      {isOwn && (
        <input
          type="text"
          autoFocus={typed === ''}
          aria-label={`${name}, in your own words`}
          placeholder="One thing that they are known for"
          maxLength={60}
          value={typed ?? words}
          onChange={({ target }) => type(target.value)}
          onBlur={() => setTyped(null)}
        />
      )}
      <small className="muted">{isOwn ? `Name something narrower. It counts wherever ${name} does.` : text}</small>
    </div>
  );
}
