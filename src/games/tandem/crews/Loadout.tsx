import { type ReactNode, useState } from 'react';
import { type Dice, seededDice } from '../../../engine/core/dice';
import type { Side } from '../../../engine/core/sides';
import { loadoutCost, orderPoints } from '../../../engine/tandem/crew/legality';
import { crewsOf } from '../../../engine/tandem/crew/muster';
import type { CommandOf } from '../../../engine/tandem/model/commands';
import { unitOf } from '../../../engine/tandem/model/state';
import type { Scene } from '../../../engine/tandem/scene';
import { randomId } from '../../../saves/uniqueId';
import { Button } from '../../../ui/kit/Button';
import { CardButton } from '../../../ui/kit/Card';
import { TeamName } from '../../../ui/kit/TeamName';
import { Face } from '../art/Face';
import { suggestedOrders } from '../bots/crews';
import { Briefing } from '../career/Briefing';
import { characterName, sideName } from '../words/names';
import { Answer } from './Answer';
import { useDraft } from './drafts';
import { DuelBrief } from './DuelBrief';
import { Interlude } from '../../../ui/story/Interlude';
import styles from './loadout.module.css';
import { OrderChooser } from './OrderChooser';
import { OrderHand } from './OrderHand';

/** Each Operator's last Orders, or else a suggestion. */
function lastOrders(scene: Scene, dice: Dice, side: Side): CommandOf<'chooseOrders'> {
  const suggested = suggestedOrders(scene, side, dice);
  const last = crewsOf(scene.state, side).map((id) => scene.state.crews[id]?.loadout);
  return { ...suggested, loadouts: suggested.loadouts.map((orders, index) => last[index] ?? orders) };
}

/** T19. A side's Operators choose their Orders, beside the briefing. */
export function Loadout({ scene, side }: { scene: Scene; side: Side }): ReactNode {
  const { pack, state } = scene;
  const [draft, setDraft] = useDraft('chooseOrders', scene, side, lastOrders);
  const [open, setOpen] = useState(0);
  const crews = crewsOf(state, side);
  const points = orderPoints(pack, state.level);
  const career = state.mode === 'career';
  const footer = (
    <>
      <Button onClick={() => setDraft(suggestedOrders(scene, side, seededDice(randomId())))}>Suggest others</Button>
      <Answer primary command={draft}>
        {career ? 'Take these Orders and move out' : 'Take these Orders'}
      </Answer>
    </>
  );
  return (
    <Interlude
      side={side}
      title={career ? 'The briefing' : <TeamName side={side}>{sideName(state, side)}: the loadout</TeamName>}
      lead={`Each Operator takes ${points} points of Orders for the whole ${career ? 'mission' : 'duel'}. Each is used once.`}
      rule="T19"
      aside={career ? <Briefing scene={scene} /> : <DuelBrief scene={scene} side={side} />}
      footer={footer}
    >
      <div className={styles.crews} role="group" aria-label="Whose Orders">
        {crews.map((id, index) => {
          const orders = draft.loadouts[index] ?? [];
          return (
            <CardButton key={id} className={styles.crew} aria-pressed={index === open} onClick={() => setOpen(index)}>
              <Face
                face={state.crews[id]?.plan.operator.face ?? 0}
                seat="operator"
                side={side}
                className={styles.face}
              />
              <b className="clip">{characterName(state, { unit: id, seat: 'operator' })}</b>
              <small className="clip muted">
                {unitOf(state, id).spec.name} · {loadoutCost(pack, orders)} of {points} points
              </small>
              <OrderHand pack={pack} side={side} orders={orders} />
            </CardButton>
          );
        })}
      </div>
      <OrderChooser
        title={characterName(state, { unit: crews[open] ?? 0, seat: 'operator' })}
        pack={pack}
        level={state.level}
        side={side}
        orders={draft.loadouts[open] ?? []}
        onChange={(orders) => setDraft({ ...draft, loadouts: draft.loadouts.with(open, orders) })}
      />
    </Interlude>
  );
}
