import type { ReactNode } from 'react';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import { activeUnit } from '../../../../engine/tandem/turn/current';
import { ActionButton } from '../../../../ui/table/ActionButton';
import { OrderCard } from '../../art/OrderCard';
import { choiceHelp } from '../../words/choices';
import { keyOf } from '../dock/keys';
import type { Draft } from '../draft/draft';
import { offersIn } from '../draft/turn';
import { choose, refusalAfter } from '../intents';
import { isSameChoice } from '../planning';
import type { TableView } from '../tableView';
import styles from './hand.module.css';

/** T19. The Orders that the character could call. */
export function Hand({ view, draft }: { view: TableView; draft: Draft }): ReactNode {
  const { scene } = view;
  const { side, orders } = activeUnit(scene);
  const offers = offersIn(scene);
  const cards = offers
    .filter(({ type }) => type === 'callOrder')
    .map((offer) => {
      const order = itemOf(scene.pack, 'orders', offer.item ?? '');
      const refusal = refusalAfter(draft, offer);
      return (
        <ActionButton
          key={order.id}
          name={order.name}
          shortcut={keyOf(offers, offer)}
          help={<p>{choiceHelp(scene.pack, offer)}</p>}
          why={refusal ? `${refusal.message} (${refusal.rule})` : undefined}
          chosen={isSameChoice(draft.choice, offer)}
          onChoose={() => choose(view, offer)}
        >
          <OrderCard
            pack={scene.pack}
            order={order}
            side={side}
            count={orders.filter((id) => id === order.id).length}
            compact
          />
        </ActionButton>
      );
    });
  return (
    cards.length > 0 && (
      <section className={styles.hand} aria-label="Orders in hand">
        <h3>Orders in hand</h3>
        {cards}
      </section>
    )
  );
}
