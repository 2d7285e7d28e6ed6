import clsx from 'clsx';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import type { Refusal } from '../../../../engine/core/refusal';
import type { Offer } from '../../../../engine/tandem/actions/types';
import { leaveRefusal, standUpRefusal } from '../../../../engine/tandem/movement/legality';
import { SPEEDS } from '../../../../engine/tandem/pack/terms';
import { boardIn } from '../../../../engine/tandem/scene';
import { activeUnit } from '../../../../engine/tandem/turn/current';
import { tellWhy } from '../../../../store/tellWhy';
import { useKeys } from '../../../../ui/kit/useKeys';
import styles from '../../../../ui/table/action-rows.module.css';
import { ActionButton } from '../../../../ui/table/ActionButton';
import { SpeedMark } from '../../art/SpeedMark';
import { choiceHelp, choiceName } from '../../words/choices';
import { SPEED_NAMES } from '../../words/labels';
import { approachHeat } from '../draft/approach';
import type { Draft } from '../draft/draft';
import { offersIn } from '../draft/turn';
import { hasteHeat, paymentFor, wayFor } from '../draft/walk';
import { attackBest, choose, confirm, NO_ACTION, refusalAfter, turnShape } from '../intents';
import type { Plan } from '../planning';
import type { TableView } from '../tableView';
import { keyOf } from './keys';

interface Entry {
  name: string;
  shortcut?: string;
  help: string;
  refusal: Refusal | null;
  /** All that it would cost beyond the cheapest way to make the planned move. */
  heat: number;
  chosen: boolean;
  run: () => void;
}

function entryOf(view: TableView, draft: Draft, offers: Offer[], offer: Offer): Entry {
  const { pack } = view.scene;
  const { ways = [], choice } = draft;
  const way = wayFor(ways, offer);
  const refusal = refusalAfter(draft, offer);
  const extra = way && !refusal ? way.heat - (ways[0]?.heat ?? 0) + hasteHeat(way.scene, offer) : 0;
  const approach = refusal ? approachHeat(view.scene, view.plan, offer) : undefined;
  const chosen = choice?.type === offer.type && (offer.type === 'overwatch' || choice.item === offer.item);
  return {
    name: choiceName(pack, offer),
    shortcut: keyOf(offers, offer),
    help: `${choiceHelp(pack, offer)}${approach === undefined ? '' : ' It needs a move first, which is planned for you.'}`,
    refusal: approach === undefined ? refusal : null,
    heat: approach ?? offer.heat + extra,
    chosen,
    run: () => (chosen && offer.type === 'overwatch' ? confirm(view) : choose(view, offer)),
  };
}

/** T12, T25. What a Pilot can do that is neither an Action nor a click on the board. */
function otherEntries(view: TableView, draft: Draft): Entry[] {
  const { scene, plan, planner } = view;
  const unit = activeUnit(scene);
  if (draft.seat !== 'pilot') return [];
  const entry = (
    name: string,
    help: string,
    refusal: Refusal | null,
    chosen: boolean,
    change: Partial<Plan>,
  ): Entry => {
    const run = (): void => (refusal ? tellWhy(refusal) : chosen ? confirm(view) : planner.amend(change));
    return { name, shortcut: 'l', help, refusal, heat: 0, chosen, run };
  };
  if (unit.prone) {
    const refusal = standUpRefusal(scene, paymentFor(scene).free);
    return [entry('Stand Up', "It takes the turn's move.", refusal, plan.standing === true, { standing: true })];
  }
  if (scene.state.mode === 'duel' || !scene.state.crews[unit.id] || boardIn(scene).exits.length === 0) return [];
  const help = 'From an exit square, the mech leaves the battle for good.';
  const leaving = { ...NO_ACTION, target: undefined, leaving: true };
  return [entry('Leave', help, leaveRefusal(draft.scene), plan.leaving === true, leaving)];
}

function Row({ title, entries }: { title: ReactNode; entries: Entry[] }): ReactNode {
  return (
    entries.length > 0 && (
      <div className={styles.row}>
        <h4>{title}</h4>
        <div>
          {entries.map(({ name, shortcut, help, refusal, heat, chosen, run }) => (
            <ActionButton
              key={name}
              name={name}
              shortcut={shortcut}
              help={
                <p>
                  {help} {heat > 0 && `It would cost ${heat} Heat now.`}
                </p>
              }
              why={refusal ? `${refusal.message} (${refusal.rule})` : undefined}
              chosen={chosen}
              onChoose={run}
            >
              <span className="clip">{name}</span>
              {heat > 0 && !refusal && <i className={styles.heat}>{heat} Heat</i>}
            </ActionButton>
          ))}
        </div>
      </div>
    )
  );
}

function TurnActions({ view, draft }: { view: TableView; draft: Draft }): ReactNode {
  const offers = offersIn(view.scene);
  // Overwatch has one button, and its weapon is chosen in the panel.
  const watch = offers.find(({ type }) => type === 'overwatch');
  const listed = offers
    .filter((offer) => offer.type !== 'overwatch' || offer === watch)
    .map((offer) => ({ offer, entry: entryOf(view, draft, offers, offer) }));
  const others = otherEntries(view, draft);
  const keyed = [...listed.map(({ entry }) => entry), ...others].flatMap(({ shortcut, run }) =>
    shortcut ? [[shortcut, run] as const] : [],
  );
  useKeys({ ...Object.fromEntries(keyed), f: () => attackBest(view), r: () => turnShape(view) });
  const buttons = listed.filter(({ offer }) => offer.type !== 'callOrder');
  // A Heat badge takes about as much room as another button.
  const badges = buttons.filter(({ entry }) => entry.heat > 0 && !entry.refusal);
  return (
    <div className={clsx(styles.rows, buttons.length + badges.length + others.length > 9 && styles.crowded)}>
      {SPEEDS.map((speed) => (
        <Row
          key={speed}
          title={
            <>
              <SpeedMark speed={speed} /> {SPEED_NAMES[speed]}
            </>
          }
          entries={buttons.filter(({ offer }) => offer.speed === speed).map(({ entry }) => entry)}
        />
      ))}
      <Row title="Move" entries={others} />
    </div>
  );
}

/** What the character has the means for, by speed, as it would stand after any planned move. Orders are in the panel. */
export const Actions = memo(function Actions({ view, className }: { view: TableView; className?: string }): ReactNode {
  const draft = view.decision?.kind === 'turn' ? view.draft : null;
  const section = useRef<HTMLElement>(null);
  const turn = draft && `${view.scene.state.battle?.round} ${draft.unit} ${draft.seat}`;
  // On a phone the last turn may have left the column scrolled past them.
  useEffect(() => {
    if (turn && (section.current?.getBoundingClientRect().top ?? 0) < innerHeight / 2)
      section.current?.scrollIntoView({ block: 'nearest' });
  }, [turn]);
  return (
    <section ref={section} className={clsx(styles.actions, className)} aria-label="Actions">
      {draft ? (
        <TurnActions view={view} draft={draft} />
      ) : (
        <p className="muted">Actions appear here on your characters’ turns.</p>
      )}
    </section>
  );
});
