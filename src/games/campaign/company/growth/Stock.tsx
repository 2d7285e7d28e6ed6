import { type ReactNode, useState } from 'react';
import { outOfStock, stockOwed } from '../../../../engine/campaign/company/stock';
import { counted } from '../../../../saves/words';
import { notify } from '../../../../store/notice';
import { Button } from '../../../../ui/kit/Button';
import { Card, CardButton } from '../../../../ui/kit/Card';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { isDrawn, PartIcon } from '../../../ironsprue/art/PartIcon';
import { useStory } from '../../table/story';
import shared from '../company.module.css';
import { useDrafts } from '../drafts';
import { toggled } from '../editor/changes';
import { EditorDialog } from '../editor/EditorDialog';
import { STOCK_KINDS, stockEntries, type StockEntry } from '../words';
import styles from './stock.module.css';
import { nextStock } from './suggestions';

function Item({ entry: { list, item, name, figures, notes } }: { entry: StockEntry }): ReactNode {
  const { slot, one } = STOCK_KINDS[list];
  return (
    <span className={styles.item}>
      {isDrawn(slot) && <PartIcon className={styles.icon} place={slot} part={item} />}
      <span className={styles.words}>
        <span>
          <b>{name}</b> <small className="muted">{one}</small>
        </span>
        <small>{figures}</small>
        <small className="muted">{notes}</small>
      </span>
    </span>
  );
}

function StockDialog({ chosen, onClose }: { chosen: string[]; onClose: () => void }): ReactNode {
  const { scene } = useStory();
  const [, change] = useDrafts();
  const owed = stockOwed(scene);
  const entries = stockEntries(scene.pack.table, outOfStock(scene));
  const toggle = (key: string): void => change({ stock: toggled(chosen, key, owed) });
  const names = stockEntries(scene.pack.table, chosen).map(({ name }) => name);
  const status = (
    <p role="status">
      <b>
        {chosen.length} of {owed}
      </b>{' '}
      {names.join(', ')}
    </p>
  );
  return (
    <EditorDialog
      title={`Choose ${counted(owed, 'item')} for the stock`}
      fault={null}
      buttons={status}
      onClose={onClose}
    >
      {Object.entries(STOCK_KINDS).map(([list, { many }]) => {
        const shown = entries.filter((entry) => entry.list === list);
        return (
          shown.length > 0 && (
            <section key={list} className={shared.section}>
              <h3>{many}</h3>
              <div className={styles.items}>
                {shown.map((entry) => (
                  <CardButton
                    key={entry.key}
                    aria-pressed={chosen.includes(entry.key)}
                    onClick={() => toggle(entry.key)}
                  >
                    <Item entry={entry} />
                  </CardButton>
                ))}
              </div>
            </section>
          )
        );
      })}
    </EditorDialog>
  );
}

/** N13. The items that the company is owed. With `bundled`, the page's own button takes them. */
export function Stock({ bundled }: { bundled?: boolean }): ReactNode {
  const { scene, give } = useStory();
  const [{ stock }, change] = useDrafts();
  const [choosing, setChoosing] = useState(false);
  const owed = stockOwed(scene);
  if (owed === 0) return null;
  const items = nextStock(scene, stock);
  const add = (): void => {
    if (!give([{ type: 'addStock', items }])) return;
    change({ stock: null });
    notify('They are in the stock. Fit them on the bench, under Change loadout.');
  };
  return (
    <section className={shared.section}>
      <div className={shared.buttons}>
        <h2>For the stock</h2>
        <p className={styles.lead}>
          The company may add {counted(owed, 'item')} to build with{items.length < owed && ', now or later'}.{' '}
          <RuleLink rule="N13" />
        </p>
        <Button onClick={() => setChoosing(true)}>{items.length > 0 ? 'Choose others' : 'Choose'}</Button>
        {!bundled && items.length > 0 && <Button onClick={add}>Add these</Button>}
      </div>
      <ul className={`${shared.cards} plain-list`} aria-label="Items for the stock">
        {stockEntries(scene.pack.table, items).map((entry) => (
          <Card as="li" quiet key={entry.key}>
            <Item entry={entry} />
          </Card>
        ))}
      </ul>
      {choosing && <StockDialog chosen={items} onClose={() => setChoosing(false)} />}
    </section>
  );
}
