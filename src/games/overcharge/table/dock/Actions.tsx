import clsx from 'clsx';
import { memo, type ReactNode, useMemo } from 'react';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { useKeys } from '../../../../ui/kit/useKeys';
import rows from '../../../../ui/table/action-rows.module.css';
import { ActionButton } from '../../../../ui/table/ActionButton';
import { flightAltitude } from '../draft/move';
import { choose, climb, fightBest, setAltitude, turnArea } from '../intents';
import { isSameChoice } from '../planning';
import type { TableView } from '../tableView';
import styles from './actions.module.css';
import { entriesOf, type Entry } from './entries';

const isFlying = ({ scene, plan }: TableView): boolean => flightAltitude(scene, plan) !== null;

/** Fly switches between walking and flying. A mech in the air can only fly, so for it Fly goes up or comes down. */
function press(view: TableView, { offer }: Entry): void {
  if (offer.type !== 'fly') return choose(view, offer);
  const lowest = activeUnit(view.scene).altitude > 0 ? 0 : 1;
  setAltitude(view, view.plan.altitude === undefined ? lowest : undefined);
}

function EntryButton({ view, entry }: { view: TableView; entry: Entry }): ReactNode {
  const { offer, name, shortcut, help, refusal, heat } = entry;
  const price = [offer.type !== 'fly' && `${offer.ap} AP`, heat > 0 && `${heat} Heat`].filter(Boolean).join(' and ');
  return (
    <ActionButton
      name={name}
      shortcut={shortcut}
      help={<p>{offer.type === 'fight' || !price ? help : `${price}. ${help}`}</p>}
      why={refusal ? `${refusal.message} (${refusal.rule})` : undefined}
      chosen={offer.type === 'fly' ? isFlying(view) : isSameChoice(view.draft?.choice, offer)}
      onChoose={() => press(view, entry)}
    >
      <span className="clip">{name}</span>
      {offer.type !== 'fly' && offer.ap > 0 && (
        <i className={styles.ap}>
          {Array.from({ length: offer.ap }, (_, pip) => (
            <i key={pip} />
          ))}
        </i>
      )}
      {heat > 0 && !refusal && <i className={rows.heat}>+{heat} Heat</i>}
    </ActionButton>
  );
}

function TurnActions({ view }: { view: TableView }): ReactNode {
  const { scene, plan } = view;
  const entries = useMemo(() => entriesOf({ scene, plan }), [scene, plan]);
  const flies = entries.some(({ offer }) => offer.type === 'fly');
  useKeys({
    ...Object.fromEntries(
      entries.flatMap((entry) => (entry.shortcut ? [[entry.shortcut, () => press(view, entry)]] : [])),
    ),
    ...(flies && { '[': () => climb(view, -1), ']': () => climb(view, 1) }),
    f: () => fightBest(view),
    r: () => turnArea(view),
  });
  const groups = [true, false].map((isGear) => entries.filter(({ offer }) => (offer.item !== null) === isGear));
  return (
    <div className={clsx(rows.rows, entries.length > 11 && rows.crowded)}>
      {groups.map(
        (group, index) =>
          group.length > 0 && (
            <div key={index} className={clsx(rows.row, styles.row)}>
              <div>
                {group.map((entry) => (
                  <EntryButton key={`${entry.offer.type} ${entry.offer.item}`} view={view} entry={entry} />
                ))}
              </div>
            </div>
          ),
      )}
    </div>
  );
}

/** Weapons and systems, over all else that the character could do. A dot is an AP. */
export const Actions = memo(function Actions({ view, className }: { view: TableView; className?: string }): ReactNode {
  return (
    <section className={clsx(rows.actions, className)} aria-label="Actions">
      {view.decision?.kind === 'turn' ? (
        <TurnActions view={view} />
      ) : (
        <p className="muted">Actions appear here in your turns.</p>
      )}
    </section>
  );
});
