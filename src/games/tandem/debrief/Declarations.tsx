import { Fragment, type ReactNode } from 'react';
import { type Side, SIDES } from '../../../engine/core/sides';
import { ACTION_TYPES } from '../../../engine/tandem/model/commands';
import { howMany } from '../../../sim/arithmetic';
import { BoldName, Panel, SmallTable, Abreast } from '../../../ui/debrief/Panels';
import { Section } from '../../../ui/debrief/Section';
import { greatestFirst, SideBySide, type SideRow as Row } from '../../../ui/debrief/SideBySide';
import type { Played } from '../words/figures/played';
import { damageOf, declarationsIn, harmsBy, outcomes, speedSums } from '../words/figures/sums';
import { ACTIONS, SPEED_NAMES } from '../words/labels';
import { sideName } from '../words/names';

function Speeds({ game }: { game: Played }): ReactNode {
  return (
    <Panel>
      <h3>What each speed bought</h3>
      {SIDES.map((side) => (
        <Fragment key={side}>
          <BoldName side={side}>{sideName(game.state, side)}</BoldName>
          <SmallTable columns={['Speed', 'Declared', 'Turns', 'Moves', 'Actions', 'Dealt']}>
            {speedSums(declarationsIn(game).filter((each) => each.side === side)).map(({ speed, ...sums }) => (
              <tr key={speed}>
                <th scope="row">{SPEED_NAMES[speed]}</th>
                {[sums.declared, sums.turns, sums.moved, sums.acted, sums.dealt].map((figure, column) => (
                  <td key={column}>{figure || '·'}</td>
                ))}
              </tr>
            ))}
          </SmallTable>
        </Fragment>
      ))}
    </Panel>
  );
}

function actionRows(game: Played): Row[] {
  const turns = declarationsIn(game).filter(({ at }) => at !== null);
  const rows = [...ACTION_TYPES, null].map((action): Row => [
    action ? ACTIONS[action].label : 'No Action',
    (side) => howMany(turns, (turn) => turn.side === side && turn.action === action),
  ]);
  return greatestFirst(rows);
}

function blowRows(game: Played): Row[] {
  const made = (outcome: Parameters<typeof outcomes>[1]) => (side: Side) =>
    outcomes(
      game.attacks.filter((attack) => attack.side === side),
      outcome,
    );
  const dealt =
    (...causes: string[]) =>
    (side: Side) =>
      damageOf(harmsBy(game, side).filter(({ cause }) => causes.includes(cause)));
  const spent =
    (...causes: string[]) =>
    (side: Side) =>
      damageOf(game.heat.filter((each) => each.side === side && causes.includes(each.cause)));
  const taken = (cause: string) => (side: Side) =>
    damageOf(game.harms.filter((harm) => harm.to.side === side && harm.cause === cause));
  return [
    ['Direct Hits', made('directHit')],
    ['Direct Hit damage', dealt('directHit', 'splash')],
    ['Grazes', made('graze')],
    ['Graze damage', dealt('graze')],
    ['Misfires, misses', made('miss')],
    ['Order damage', dealt('order')],
    ['Other damage', dealt('selfDestruct', 'landing', 'secret')],
    ['Burnt by fire', taken('fire')],
    ['Heat on moves', spent('move', 'thrusters')],
    ['Heat on attacks', spent('weapon')],
    ['Other Heat', spent('module', 'camouflage', 'fastHands')],
    ['Hurt at 0 Heat', taken('noHeat')],
  ];
}

export function Declarations({ game }: { game: Played }): ReactNode {
  const nameOf = (side: Side): string => sideName(game.state, side);
  return (
    <Section
      title="Speeds and Actions"
      hint="A declaration brings no turn if the mech is destroyed first. Dealt is the damage done to enemies on those turns."
    >
      <Abreast>
        <Speeds game={game} />
        <SideBySide nameOf={nameOf} title="Actions taken" heading="Action" rows={actionRows(game)} />
        <SideBySide nameOf={nameOf} title="Hits, grazes and Heat" heading="In all" rows={blowRows(game)} />
      </Abreast>
    </Section>
  );
}
