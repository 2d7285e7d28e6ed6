import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { ACTION_TYPES } from '../../../engine/overcharge/model/commands';
import { howMany, totalOf } from '../../../sim/arithmetic';
import { Abreast } from '../../../ui/debrief/Panels';
import { Section } from '../../../ui/debrief/Section';
import { greatestFirst, SideBySide, type SideRow } from '../../../ui/debrief/SideBySide';
import type { Deed, Harm, Party, Played, Spending } from '../words/figures/played';
import { damageOf, harmsBy, harmsTo, ofSide, stoppedBy, unspentIn } from '../words/figures/sums';
import { ACTIONS } from '../words/labels';

type Figure = SideRow[1];

const own = <T extends Party>(all: readonly T[], side: Side, holds: (item: T) => boolean): T[] =>
  all.filter((item) => item.side === side && holds(item));

const count =
  <T extends Party>(all: readonly T[], holds: (item: T) => boolean): Figure =>
  (side) =>
    own(all, side, holds).length;

function apRows(game: Played): SideRow[] {
  const on =
    (action: Spending['action']): Figure =>
    (side) =>
      totalOf(
        own(game.spendings, side, (each) => each.action === action),
        'ap',
      );
  return [
    ...greatestFirst([
      ...ACTION_TYPES.map((action): SideRow => [ACTIONS[action].label, on(action)]),
      ['Reactions', on('reaction')],
    ]),
    ['Lost to a stun', (side) => unspentIn(game, ofSide(side), true)],
    ['Left unspent', (side) => unspentIn(game, ofSide(side))],
  ];
}

function heatRows({ turns, heat, losses }: Played): SideRow[] {
  const moved =
    (sign: 1 | -1, ...causes: Played['heat'][number]['cause'][]): Figure =>
    (side) =>
      sign * damageOf(own(heat, side, ({ cause, amount }) => causes.includes(cause) && sign * amount > 0));
  return [
    ['Turns in a mech', count(turns, ({ onFoot }) => !onFoot)],
    ['With Overcharge', count(turns, ({ overcharged }) => overcharged)],
    ['Heat: Overcharge', moved(1, 'overcharge')],
    ['Heat: own gear', moved(1, 'self')],
    ['Heat: enemies', moved(1, 'attack', 'tech', 'rodeo')],
    ['Cooled', moved(-1, 'stabilize', 'tech')],
    ['Shed by Shut Down', moved(-1, 'shutDown')],
    ['Meltdowns', count(losses, ({ how }) => how === 'meltdown')],
  ];
}

function harmRows(game: Played): SideRow[] {
  const taken =
    (holds: (harm: Harm) => boolean): Figure =>
    (side) =>
      damageOf(harmsTo(game, ofSide(side)).filter(holds));
  const stopped =
    (way: keyof ReturnType<typeof stoppedBy>): Figure =>
    (side) =>
      stoppedBy(game, ofSide(side))[way];
  return [
    ['Damage dealt', (side) => damageOf(harmsBy(game, side))],
    ['Damage taken', taken(() => true)],
    ['… from falls', taken(({ cause }) => cause === 'fall')],
    ['… from hazards', taken(({ cause }) => cause === 'hazard')],
    ['… from meltdowns', taken(({ cause }) => cause === 'meltdown')],
    ['… from own attacks', taken(({ cause, by, to }) => cause === 'attack' && by?.side === to.side)],
    ['Attacks dodged', stopped('dodges')],
    ['Stopped by Hull', stopped('hull')],
    ['By Brace or shield', stopped('braced')],
    ['Traumas suffered', (side) => howMany(harmsTo(game, ofSide(side)), ({ trauma }) => trauma !== null)],
    ['Mechs lost', count(game.losses, () => true)],
  ];
}

function footRows({ turns, spendings, deeds }: Played): SideRow[] {
  const did = (deed: Deed['deed']): Figure => count(deeds, (each) => each.deed === deed);
  const took = (action: Spending['action']): Figure => count(spendings, (each) => each.action === action);
  return [
    ['Turns begun on foot', count(turns, ({ onFoot }) => onFoot)],
    [
      'AP spent on foot',
      (side) =>
        totalOf(
          own(spendings, side, ({ onFoot }) => onFoot),
          'ap',
        ),
    ],
    ['Dismounts', took('dismount')],
    ['Ejections', did('ejected')],
    ['Terminals taken', count(deeds, ({ deed, onFoot }) => deed === 'terminal' && onFoot)],
    ['Rodeos', took('rodeo')],
    ['Rodeos won', did('rodeoWon')],
    ['Mechs stolen', did('stole')],
    ['Downed', did('downed')],
    ['Helped up', did('helpedUp')],
    ['Died', did('died')],
  ];
}

export function Budget({ game, nameOf }: { game: Played; nameOf: (side: Side) => string }): ReactNode {
  return (
    <Section
      title="AP, Heat and harm"
      hint="What each side spent, and what it cost them. Speed left from one Move pays for later steps."
    >
      <Abreast halves>
        <SideBySide title="Where the AP went" heading="AP" rows={apRows(game)} nameOf={nameOf} />
        <SideBySide title="Damage, dodges and trauma" heading="In all" rows={harmRows(game)} nameOf={nameOf} />
        <SideBySide title="Heat and Overcharge" heading="In all" rows={heatRows(game)} nameOf={nameOf} />
        <SideBySide title="On foot" heading="In all" rows={footRows(game)} nameOf={nameOf} />
      </Abreast>
    </Section>
  );
}
